import { Download } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ImportPlan, ImportReport } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { Modal } from "../../shared/controls/Modal";
import { useBinding } from "../../shared/state/binding";
import { ChooseStep } from "./ChooseStep";
import { ReportStep } from "./ReportStep";
import { type Source, SourceStep } from "./SourceStep";
import "./import.css";

type Step =
  | { kind: "source" }
  | { kind: "choose"; plan: ImportPlan }
  | { kind: "report"; report: ImportReport };

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const source = useBinding<Source>({ kind: "file", file: "", text: "" });
  const [step, setStep] = useState<Step>({ kind: "source" });
  const unsaved = step.kind === "choose" || (step.kind === "source" && source.value.text !== "");

  // The engine holds the source, with its secrets, until it is told to let go.
  useEffect(() => () => void call("discard_import", {}), []);

  return (
    <Modal
      size={step.kind === "choose" ? "large" : "medium"}
      icon={Download}
      title={t("import.title")}
      subtitle={
        step.kind === "choose"
          ? [step.plan.title, t(`import.format.${step.plan.format}`)].filter(Boolean).join(" · ")
          : undefined
      }
      unsaved={unsaved}
      onClose={onClose}
    >
      {step.kind === "source" && (
        <SourceStep
          source={source}
          onRead={(plan) => setStep({ kind: "choose", plan })}
          onClose={onClose}
        />
      )}
      {step.kind === "choose" && (
        <ChooseStep
          found={step.plan}
          onBack={() => setStep({ kind: "source" })}
          onApplied={(report) => setStep({ kind: "report", report })}
          onClose={onClose}
        />
      )}
      {step.kind === "report" && <ReportStep report={step.report} onClose={onClose} />}
    </Modal>
  );
}
