import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { useMessage } from "../../shared/i18n/useMessage";
import type { ScenarioRuns } from "./useScenarioRuns";

export function RunControls({ runs: { run, cancel } }: { runs: ScenarioRuns }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const [asking, setAsking] = useState(false);
  const [answered, setAnswered] = useState(false);
  const { error } = run;
  const needsConsent = error?.code === "confirm_writes";

  function runLive(confirmed: boolean): void {
    setAnswered(confirmed);
    run.mutate({ live: true, confirmed });
  }

  return (
    <>
      {!needsConsent && error?.code !== "cancelled" && <Failure message={error} />}
      {run.isPending ? (
        <Button onClick={cancel}>
          <span className="spinner" />
          {t("rehearsal.interrupt")}
        </Button>
      ) : (
        <Button
          icon={RotateCcw}
          title={t("tools.testAllHint")}
          onClick={() => run.mutate({ live: false, confirmed: false })}
        >
          {t("scenarios.runAll")}
        </Button>
      )}
      <Button variant="ghost" size="s" disabled={run.isPending} onClick={() => setAsking(true)}>
        {t("scenarios.runLive")}
      </Button>
      {asking && (
        <Prompt
          title={t("scenarios.liveTitle")}
          action={t("scenarios.confirmLive")}
          run={() => runLive(false)}
          onClose={() => setAsking(false)}
        >
          {t("scenarios.liveText")}
        </Prompt>
      )}
      {needsConsent && !answered && (
        <Prompt
          danger
          title={t("scenarios.writesTitle")}
          action={t("credentials.allow")}
          run={() => runLive(true)}
          onClose={() => setAnswered(true)}
        >
          {say(error)}
        </Prompt>
      )}
    </>
  );
}
