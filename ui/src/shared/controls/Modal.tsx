import { type LucideIcon, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useListEntry } from "../state/mountedList";
import { Boundary } from "./Boundary";
import { Button, IconButton } from "./Button";
import { LayerContext, openDialogs } from "./layers";
import { UnsavedMark } from "./unsavedForms";
import "./modal.css";

export interface ModalProps {
  title: string;
  subtitle?: string;
  icon?: LucideIcon;
  size?: "small" | "medium" | "large" | "full";
  /** Controls in the header, before the close button. */
  aside?: ReactNode;
  footer?: ReactNode;
  /** It holds work that closing would lose, so Escape, its close button and leaving the screen ask first. */
  unsaved?: boolean;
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
  unsaved,
  onClose,
  children,
}: ModalProps): ReactNode {
  const { t } = useTranslation();
  const returnFocus = useFocusReturn();
  const layer = useId();
  useListEntry(openDialogs, layer);
  const [isAsking, setAsking] = useState(false);
  const dismiss = (): void => (unsaved ? setAsking(true) : onClose());

  return (
    <Dialog.Root open onOpenChange={dismiss}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim">
          <Dialog.Content
            className={`modal modal-${size}`}
            aria-describedby={undefined}
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={focusFrame}
            onCloseAutoFocus={returnFocus}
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
              <IconButton icon={X} label={t("common.close")} onClick={dismiss} />
            </header>
            <LayerContext value={layer}>
              <UnsavedMark dirty={unsaved === true} />
              <Boundary>{children}</Boundary>
              {footer && <footer className="row">{footer}</footer>}
            </LayerContext>
            {isAsking && <DiscardQuestion onDiscard={onClose} onClose={() => setAsking(false)} />}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function DiscardQuestion({
  onDiscard,
  onClose,
}: {
  onDiscard: () => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      title={t("editor.discardTitle")}
      onClose={onClose}
      footer={
        <>
          <Button className="end" autoFocus onClick={onClose}>
            {t("editor.keepEditing")}
          </Button>
          <Button variant="danger" onClick={onDiscard}>
            {t("editor.discard")}
          </Button>
        </>
      }
    >
      <p className="modal-body">{t("editor.discardText")}</p>
    </Modal>
  );
}

/** Gives the focus back to where it was when a dialog opened, unless the next dialog has taken it. */
export function useFocusReturn(): () => void {
  const [opener] = useState(document.activeElement);
  // What the dialog does may remove its own button.
  const [holder] = useState(() => opener?.closest("[data-holds-focus]"));
  return () => {
    const target = opener?.isConnected ? opener : holder;
    // The page may have scrolled to what the dialog caused.
    if (target instanceof HTMLElement && document.activeElement === document.body)
      target.focus({ preventScroll: true });
  };
}

/** When no field asks for the focus, Radix would give it to Close. */
function focusFrame(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}
