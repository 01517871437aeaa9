import clsx from "clsx";
import { type LucideIcon, X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import "./button.css";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "danger" | "ghost" | "link";
  size?: "s" | "m";
  icon?: LucideIcon;
  /** It sends something, or takes the place of a button that does: a double click or a held key presses it once. */
  once?: boolean;
}

const WITHOUT_REPEATS: ComponentProps<"button"> = {
  onClickCapture(event) {
    if (event.detail > 1) event.stopPropagation();
  },
  onKeyDown(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  },
};

export function Button({
  variant,
  size,
  icon: Icon,
  once,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx("button", variant, size && `size-${size}`, className)}
      {...(once && WITHOUT_REPEATS)}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="ghost"
      size="m"
      className="icon-only"
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}

export function RemoveButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  const { t } = useTranslation();
  return <IconButton icon={X} size="s" label={t("common.remove", { name })} onClick={onClick} />;
}
