import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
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
  useUnsaved(dirty);
  return (
    <div className="row">
      <Button type="submit" variant="primary" disabled={!dirty}>
        {t("common.save")}
      </Button>
      {saved && !dirty && <Note tone="ok">{t("settings.saved")}</Note>}
      <span className="row end">{children}</span>
    </div>
  );
}
