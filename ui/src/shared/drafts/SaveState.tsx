import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../controls/Button";
import { Modal } from "../controls/Modal";
import { Failure, Note } from "../controls/Notice";
import { useFormat } from "../i18n/useFormat";
import { useMessage } from "../i18n/useMessage";
import type { EditGuard } from "./useEditGuard";

/** Where the edits stand against the file, with the question that a save over a changed file asks. */
export function SaveState({ guard, culprit }: { guard: EditGuard; culprit?: string }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { dirty, recoveredAt, outdated, unkept, save } = guard;
  const say = useMessage();
  const conflicts = save.error?.code === "file_changed";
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
        {save.error && !conflicts ? (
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
      {conflicts && <Conflict guard={guard} />}
    </>
  );
}

function Conflict({ guard: { save, revert } }: { guard: EditGuard }): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      title={t("drafts.conflict")}
      size="medium"
      onClose={save.reset}
      footer={
        <>
          <Button className="end" autoFocus onClick={save.reset}>
            {t("editor.keepEditing")}
          </Button>
          <Button onClick={revert}>{t("drafts.takeTheirs")}</Button>
          <Button variant="danger" onClick={() => save.mutate({ overwrite: true })}>
            {t("drafts.overwrite")}
          </Button>
        </>
      }
    >
      <p className="modal-body">{t("drafts.conflictText")}</p>
    </Modal>
  );
}
