import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useHandler } from "../../shared/commands/handlers";
import { useHint } from "../../shared/commands/hints";
import { Button } from "../../shared/controls/Button";
import { Note } from "../../shared/controls/Notice";
import { useUnsaved } from "../../shared/controls/unsavedForms";

interface Props {
  dirty: boolean;
  saved: boolean;
  /** Controls at the end of the line. */
  children?: ReactNode;
}

/** The last line of a card of settings. */
export function SaveRow({ dirty, saved, children }: Props): ReactNode {
  const { t } = useTranslation();
  const button = useRef<HTMLButtonElement>(null);
  useUnsaved(dirty);
  useHandler("save", () => button.current?.click(), dirty);
  return (
    <div className="row">
      <Button ref={button} {...useHint()("save")} type="submit" variant="primary" disabled={!dirty}>
        {t("common.save")}
      </Button>
      {saved && !dirty && <Note tone="ok">{t("settings.saved")}</Note>}
      <span className="row end">{children}</span>
    </div>
  );
}
