import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ImportReport } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Notice } from "../../shared/controls/Notice";
import { editorOf, useOpen } from "../../shared/navigation/navigation";
import { adoptOverview, useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";
import { GoneTools } from "./GoneTools";
import { SecretOutcomes } from "./SecretOutcomes";

interface Props {
  report: ImportReport;
  onClose: () => void;
}

export function ReportStep({ report, onClose }: Props): ReactNode {
  const { added, updated, gone, moved, secrets } = report;
  const { t } = useTranslation();
  // Each secret that was replaced since is a step of its own.
  const [steps, setSteps] = useState(1);
  const undo = useTask(async () => {
    for (let step = 0; step < steps; step++) adoptOverview(await call("undo", {}));
  }, onClose);
  const open = useOpen();
  const imported = [...added, ...updated];
  const project = useProject();
  const tools = allTools(project);
  const hasChanged = imported.length + moved.length > 0;
  const only = imported.length === 1 && tools.find(({ reference }) => reference === imported[0]);
  return (
    <>
      <div className="modal-body stack">
        {!hasChanged && <Notice tone="ok">{t("import.upToDate")}</Notice>}
        <Tools title={t("import.added", { count: added.length })} references={added} />
        <Tools title={t("import.updated", { count: updated.length })} references={updated} />
        {project.services
          .filter(({ id }) => moved.includes(id))
          .map(({ id, name, baseUrl }) => (
            <Notice key={id} tone="ok">
              {t("import.moved", { name: name || id, baseUrl })}
            </Notice>
          ))}
        <GoneTools references={gone} />
        {secrets.length > 0 && (
          <section className="stack tight">
            <h3>{t("import.secrets")}</h3>
            <SecretOutcomes secrets={secrets} onReplaced={() => setSteps((count) => count + 1)} />
          </section>
        )}
        <Failure message={undo.error} />
      </div>
      <footer className="row">
        {hasChanged && (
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
