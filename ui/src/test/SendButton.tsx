import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";

const MODIFIER = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";

interface Props {
  label: string;
  test: string;
  pending: boolean;
  onSend: () => void;
}

/** Sends, also on Ctrl+Enter from anywhere in its dialog, and cancels while the call runs. */
export function SendButton({ label, test, pending, onSend }: Props): ReactNode {
  const { t } = useTranslation();
  const button = useRef<HTMLButtonElement>(null);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!pending && !event.repeat) onSend();
  });

  useEffect(() => {
    const scope = button.current?.closest<HTMLElement>("[role=dialog], main");
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    // Captured, or the code editor and the selects would take the key for themselves.
    scope?.addEventListener("keydown", listener, true);
    return () => scope?.removeEventListener("keydown", listener, true);
  }, []);

  return pending ? (
    <Button ref={button} size="m" onClick={() => call("cancel", { test })}>
      <span className="spinner" />
      {t("test.cancel")}
    </Button>
  ) : (
    <Button
      ref={button}
      size="m"
      variant="primary"
      aria-label={label}
      aria-keyshortcuts="Control+Enter"
      onClick={() => onSend()}
    >
      {label}
      <kbd className="when-wide">{t("test.shortcut", { modifier: MODIFIER })}</kbd>
    </Button>
  );
}
