import { ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { ToneIcon } from "../../shared/controls/Notice";
import { useOpen } from "../../shared/navigation/navigation";
import { useProject, useScriptTally } from "../../shared/project/project";
import { ProblemList } from "./ProblemList";
import { ScriptFaults } from "./ScriptFaults";
import { errorsAndWarnings } from "./severity";

const SHOWN = 3;

export function ProblemsBar(): ReactNode {
  const { t } = useTranslation();
  const { problems } = useProject();
  const open = useOpen();
  const counted = errorsAndWarnings(problems);
  const faults = useScriptTally().faults;

  return (
    <footer className="problems-bar row">
      {counted.length + faults > 0 ? (
        <b>{t("problems.count", { count: counted.length + faults })}</b>
      ) : (
        <span className="row soft">
          <ToneIcon tone="ok" />
          {t("problems.none")}
        </span>
      )}
      <ScriptFaults count={faults} />
      <ProblemList problems={counted.slice(0, SHOWN)} />
      {problems.length > 0 && (
        <Button size="m" onClick={() => open({ kind: "review" })}>
          {t("problems.review")}
          <ChevronUp className="chevron" />
        </Button>
      )}
    </footer>
  );
}
