import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ImportReport } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Notice } from "../../shared/controls/Notice";
import { editorOf, useOpen } from "../../shared/navigation/navigation";
import { adoptOverview, useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";
import { SecretOutcomes } from "./SecretOutcomes";

interface Props {
  report: ImportReport;
  onClose: () => void;
}

export function ReportStep({ report: { added, updated, secrets }, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const undo = useTask(() => call("undo", {}).then(adoptOverview), onClose);
  const open = useOpen();
  const imported = [...added, ...updated];
  const tools = allTools(useProject());
  const only = imported.length === 1 && tools.find(({ reference }) => reference === imported[0]);
  return (
    <>
      <div className="modal-body stack">
        {imported.length === 0 && <Notice tone="ok">{t("import.upToDate")}</Notice>}
        <Tools title={t("import.added", { count: added.length })} references={added} />
        <Tools title={t("import.updated", { count: updated.length })} references={updated} />
        {secrets.length > 0 && (
          <section className="stack tight">
            <h3>{t("import.secrets")}</h3>
            <SecretOutcomes secrets={secrets} />
          </section>
        )}
        <Failure message={undo.error} />
      </div>
      <footer className="row">
        {imported.length > 0 && (
          <Button disabled={undo.isPending} onClick={() => undo.mutate()}>
            {t("history.undoImport")}
          </Button>
        )}
        <Button
          autoFocus={!only}
          variant={only ? undefined : "primary"}
          className="end"
          onClick={onClose}
        >
          {t("import.done")}
        </Button>
        {only && (
          <Button autoFocus variant="primary" onClick={() => open(editorOf(only.subject))}>
            {t("import.openTool")}
          </Button>
        )}
      </footer>
    </>
  );
}

/** A click opens the tool in its editor. */
function Tools({ title, references }: { title: string; references: string[] }): ReactNode {
  const open = useOpen();
  const tools = allTools(useProject()).filter(({ reference }) => references.includes(reference));
  if (references.length === 0) return null;
  return (
    <section className="stack tight">
      <Notice tone="ok">{title}</Notice>
      <ul className="box imported-tools" aria-label={title}>
        {tools.map(({ subject, reference, title, method, target }) => (
          <li key={reference}>
            <button type="button" className="list-item" onClick={() => open(editorOf(subject))}>
              <span className="medium grow truncate">{title || reference}</span>
              <span className="method">{method}</span>
              <span className="mono soft grow truncate">{target}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
