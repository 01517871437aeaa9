import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../../shared/backend/tauri";
import { useHandler } from "../../shared/commands/handlers";
import { Keys, useKeysOf } from "../../shared/commands/hints";
import { ariaKeys } from "../../shared/commands/keys";
import { Button } from "../../shared/controls/Button";

interface Props {
  label: string;
  test: string;
  pending: boolean;
  onSend: () => void;
}

/** Sends, also on its shortcut from anywhere in its dialog, and cancels while the call runs. */
export function SendButton({ label, test, pending, onSend }: Props): ReactNode {
  const { t } = useTranslation();
  const keys = useKeysOf("send");
  useHandler("send", () => pending || onSend());

  return pending ? (
    <Button once size="m" onClick={() => call("cancel", { test })}>
      <span className="spinner" />
      {t("test.cancel")}
    </Button>
  ) : (
    <Button
      once
      size="m"
      variant="primary"
      aria-keyshortcuts={keys && ariaKeys(keys)}
      onClick={() => onSend()}
    >
      {label}
      <Keys hint keys={keys} className="when-wide" />
    </Button>
  );
}
