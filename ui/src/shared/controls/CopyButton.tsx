import { Check, CircleX, Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button, type ButtonProps } from "./Button";

const FEEDBACK_MS = 1800;
const ICONS = { idle: Copy, copied: Check, copyFailed: CircleX };

interface Props extends ButtonProps {
  /** The text, or the way to get it once it is wanted. */
  text: string | (() => Promise<string>);
}

export function CopyButton({ text, children, ...rest }: Props): ReactNode {
  const { t } = useTranslation();
  const [state, setState] = useState<keyof typeof ICONS>("idle");

  useEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(() => setState("idle"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await writeClipboard(text);
      setState("copied");
    } catch {
      setState("copyFailed");
    }
  }

  return (
    <Button
      variant="ghost"
      size="s"
      icon={ICONS[state]}
      aria-live="polite"
      onClick={copy}
      {...rest}
    >
      {state === "idle" ? (children ?? t("common.copy")) : t(`common.${state}`)}
    </Button>
  );
}

function writeClipboard(text: Props["text"]): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // WebKit allows the write only during the click, so it is handed the promise and not the text.
  const blob = text().then((content) => new Blob([content], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
