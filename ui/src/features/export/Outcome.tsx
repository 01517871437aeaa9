import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Failure, Note, Notice } from "../../shared/controls/Notice";
import { useProject } from "../../shared/project/project";
import type { Export } from "./useExport";

/** What the last press of a button came to. */
export function Outcome({ state }: { state: Export }): ReactNode {
  const { t } = useTranslation();
  const { write, mark, unmark, pressed } = state;
  const canUnmark = useProject().undoable.undo?.items[0]?.kind === "entered";
  const failure = pressed && state[pressed].error;

  if (failure) return <Failure message={failure} />;
  if (pressed === "mark" && mark.isSuccess) {
    return (
      <Notice tone="ok">
        <div className="row">
          <span className="grow">{t("export.marked")}</span>
          {canUnmark && (
            <Button
              variant="link"
              size="s"
              disabled={unmark.isPending}
              onClick={() => unmark.mutate()}
            >
              {t("export.unmark")}
            </Button>
          )}
        </div>
      </Notice>
    );
  }
  if (pressed !== "write" || !write.data) return <Note tone="hint">{t("export.untried")}</Note>;
  const { files, removed } = write.data;
  return (
    <Notice tone="ok">
      <p>{t("export.written", { count: files.length, folder: write.variables })}</p>
      {removed.length > 0 && <p>{t("export.removed", { count: removed.length })}</p>}
    </Notice>
  );
}
