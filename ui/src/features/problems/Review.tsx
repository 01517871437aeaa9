import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Severity } from "../../generated/bindings";
import { Modal } from "../../shared/controls/Modal";
import { useProject } from "../../shared/project/project";
import { ProblemList } from "./ProblemList";

const SEVERITIES: Severity[] = ["error", "warning", "hint"];

export function Review({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { problems } = useProject();
  return (
    <Modal title={t("problems.title")} size="medium" onClose={onClose}>
      <div className="modal-body stack">
        {problems.length === 0 && t("problems.none")}
        {SEVERITIES.map((severity) => {
          const some = problems.filter((problem) => problem.severity === severity);
          if (some.length === 0) return null;
          return (
            <section key={severity} className="stack tight">
              <h3>{t(`problems.${severity}`, { count: some.length })}</h3>
              <ProblemList problems={some} withRemedies />
            </section>
          );
        })}
      </div>
    </Modal>
  );
}
