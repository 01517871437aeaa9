import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useHandler } from "../commands/handlers";
import { useHint } from "../commands/hints";
import { Button } from "../controls/Button";
import { Note } from "../controls/Notice";
import { useUnsaved } from "../shell/navigation";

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
