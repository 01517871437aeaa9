import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Failure, Note } from "../controls/Notice";
import { useFormat } from "../i18n/useFormat";
import { useMessage } from "../i18n/useMessage";
import { isQuestion, SaveQuestion } from "./SaveQuestion";
import type { EditGuard } from "./useEditGuard";

/** Where the edits stand against the file, with what a save has to ask. */
export function SaveState({ guard, culprit }: { guard: EditGuard; culprit?: string }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { dirty, recoveredAt, outdated, unkept, save } = guard;
  const say = useMessage();
  const asks = isQuestion(save.error);
  return (
    <>
      {dirty && (
        <span className="unsaved row">
          <span className="dot" />
          {recoveredAt === null
            ? t("editor.unsaved")
            : t("drafts.recovered", { time: format.dateTime(recoveredAt) })}
        </span>
      )}
      <div className="grow save-refusal" role="status">
        {save.error && !asks ? (
          <Failure message={save.error} about={culprit} />
        ) : (
          <>
            {outdated && <Note tone="warning">{t("drafts.outdated")}</Note>}
            {unkept && (
              <Note tone="warning">
                {t("drafts.unkept")} {say(unkept)}
              </Note>
            )}
          </>
        )}
      </div>
      {asks && <SaveQuestion guard={guard} />}
    </>
  );
}
