import { type LucideIcon, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./Button";
import "./modal.css";

export interface ModalProps {
  title: string;
  subtitle?: string;
  icon?: LucideIcon;
  size?: "small" | "medium" | "large" | "full";
  /** Controls in the header, before the close button. */
  aside?: ReactNode;
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click outside does not close it. */
export function Modal({
  title,
  subtitle,
  icon: Icon,
  size = "small",
  aside,
  footer,
  onClose,
  children,
}: ModalProps): ReactNode {
  const { t } = useTranslation();
  const [opener] = useState(document.activeElement);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim">
          <Dialog.Content
            className={`modal modal-${size}`}
            aria-describedby={undefined}
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={focusFrame}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <header className="row">
              {Icon && (
                <span className="tile">
                  <Icon />
                </span>
              )}
              <Dialog.Title className="truncate">{title}</Dialog.Title>
              <span className="faint grow truncate">{subtitle}</span>
              {aside}
              <IconButton icon={X} label={t("common.close")} onClick={onClose} />
            </header>
            {children}
            {footer && <footer className="row">{footer}</footer>}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** When no field asks for the focus, Radix would give it to Close. */
function focusFrame(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}
