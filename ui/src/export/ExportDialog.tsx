import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand, useLast, useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Modal } from "../controls/Modal";
import { Failure, Notice } from "../controls/Notice";
import { useBinding } from "../form/binding";
import { PathField } from "../form/PathField";
import { useLocale } from "../i18n/locale";
import { ProblemList } from "../problems/ProblemList";
import { useProject } from "../project/project";
import { allTools } from "../project/subjects";
import { FilePreview } from "./FilePreview";
import { ToolPicker } from "./ToolPicker";
import "./export.css";

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const project = useProject();
  const references = allTools(project).map(({ reference }) => reference);
  const [ticked, setTicked] = useState(references);
  const folder = useBinding(project.path.replace(/[^/\\]*$/, "export"));

  const only = ticked.length === references.length ? null : ticked;
  const query = useCommand("preview_export", { only, locale });
  const preview = useLast(query.data);
  const write = useTask((folder: string) => call("write_export", { only, locale, folder }));
  const nothing = only?.length === 0 || references.length + project.services.length === 0;
  const ready = !nothing && query.data?.errors.length === 0 && folder.value.trim() !== "";

  return (
    <Modal
      size="large"
      icon={Upload}
      title={t("export.title")}
      subtitle={
        project.environment === null
          ? t("export.target")
          : t("export.targetWith", { environment: project.environment })
      }
      onClose={onClose}
      footer={
        <>
          <div className="grow">
            <Failure message={write.error} />
            {write.data && (
              <Notice tone="ok">
                {t("export.written", { count: write.data.length, folder: write.variables })}
              </Notice>
            )}
          </div>
          <Button onClick={onClose}>{t("common.close")}</Button>
          <Button
            variant="primary"
            disabled={!ready || write.isPending}
            onClick={() => write.mutate(folder.value)}
          >
            {t("export.write")}
          </Button>
        </>
      }
    >
      <div className="panes export-panes">
        <div className="pane">
          <div className="pane-body stack">
            <ToolPicker
              ticked={ticked}
              onChange={(next) => {
                setTicked(next);
                write.reset();
              }}
            />
            {!nothing && preview && preview.warnings.length > 0 && (
              <section className="stack tight">
                <h3>{t("problems.warning", { count: preview.warnings.length })}</h3>
                <ProblemList problems={preview.warnings} />
              </section>
            )}
          </div>
          <div className="export-folder">
            <PathField label={t("welcome.folder")} kind="folder" bind={folder} />
          </div>
        </div>
        <div className="pane-sunken pane-body stack">
          <Failure message={query.error} />
          {nothing && <Notice tone="hint">{t("export.nothing")}</Notice>}
          {!nothing && preview && preview.errors.length > 0 && (
            <>
              <Notice tone="error">{t("export.refused")}</Notice>
              <ProblemList problems={preview.errors} />
            </>
          )}
          {!nothing && query.error === null && preview && <FilePreview files={preview.files} />}
        </div>
      </div>
    </Modal>
  );
}
