import { CheckCheck, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MainButton } from "../../shared/commands/MainButton";
import { Button } from "../../shared/controls/Button";
import { Fold } from "../../shared/controls/Fold";
import { Modal } from "../../shared/controls/Modal";
import { SelectField, SwitchField, TextField } from "../../shared/form/Field";
import { PathField } from "../../shared/form/PathField";
import { Panes } from "../../shared/panes/Panes";
import { useProject } from "../../shared/project/project";
import { ProblemList } from "../problems";
import { Consent } from "./Consent";
import { Outcome } from "./Outcome";
import { PreviewPane } from "./PreviewPane";
import { ToolPicker } from "./ToolPicker";
import { type ExportStart, useExport } from "./useExport";
import "./export.css";

export function ExportDialog({
  start,
  onClose,
}: {
  start: ExportStart;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { environment } = useProject();
  const state = useExport(start);
  const { targets, target, served, ticked, folder, preview, write, mark } = state;
  const options = targets.map(({ target, title }) => ({
    value: target,
    label: target === "dashboard" ? t("export.dashboard") : title,
  }));

  return (
    <Modal
      size="large"
      icon={Upload}
      title={t("export.title")}
      subtitle={
        environment === null ? t("export.noSecret") : t("export.noSecretWith", { environment })
      }
      onClose={onClose}
      footer={
        <>
          <div className="grow">
            <Outcome state={state} />
          </div>
          <Button onClick={onClose}>{t("common.close")}</Button>
          {target.value === "dashboard" && (
            <Button icon={CheckCheck} disabled={!state.canMark} onClick={() => mark.mutate(null)}>
              {t("export.mark")}
            </Button>
          )}
          <MainButton
            disabled={!state.ready}
            pending={write.isPending}
            onPress={() => write.mutate(folder.value)}
          >
            {t("export.write")}
          </MainButton>
        </>
      }
    >
      <Panes name="export-panes" sides={["start"]}>
        <div className="pane">
          <div className="export-target stack">
            <SelectField label={t("export.target")} bind={target} options={options} />
            {served && <SwitchField label={t("export.served")} bind={served} />}
            {served?.value && (
              <TextField
                mono
                label={t("export.address")}
                placeholder={t("export.addressHint")}
                bind={state.address}
              />
            )}
          </div>
          <div className="pane-body stack">
            <ToolPicker ticked={ticked.value} onChange={ticked.set} />
            {preview && preview.warnings.length > 0 && (
              <section className="stack tight">
                <h3>{t("problems.warning", { count: preview.warnings.length })}</h3>
                <ProblemList problems={preview.warnings} />
              </section>
            )}
            {preview && preview.unapproved.length > 0 && (
              <Fold title={t("export.unapproved", { count: preview.unapproved.length })}>
                {preview.unapproved.map(({ title, text }, at) => (
                  <p key={at} className="text-small">
                    <span className="medium">{title}</span> <span className="soft">{text}</span>
                  </p>
                ))}
              </Fold>
            )}
          </div>
          <div className="export-folder">
            <PathField label={t("welcome.folder")} kind="folder" bind={folder} />
          </div>
        </div>
        <div className="pane pane-sunken">
          <PreviewPane key={target.value} state={state} />
          {preview?.needsConsent && preview.errors.length === 0 && (
            <Consent tools={preview.tools} bind={state.consent} />
          )}
        </div>
      </Panes>
    </Modal>
  );
}
