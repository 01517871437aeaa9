import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Modal } from "../../shared/controls/Modal";
import { useMessage } from "../../shared/i18n/useMessage";
import { useProject } from "../../shared/project/project";
import { CallRefusal } from "../credentials";
import type { ScenarioRuns } from "./useScenarioRuns";

interface Props {
  runs: ScenarioRuns;
}

export function RunAll({ runs: { run, start, cancel } }: Props): ReactNode {
  const { t } = useTranslation();
  const { offline } = useProject();
  return run.isPending ? (
    <Button once onClick={cancel}>
      <span className="spinner" />
      {t("rehearsal.interrupt")}
    </Button>
  ) : (
    <Button
      once
      icon={RotateCcw}
      title={t(offline ? "scenarios.runAllSaved" : "scenarios.runAllLive")}
      onClick={() => start(null)}
    >
      {t("scenarios.runAll")}
    </Button>
  );
}

export function RunAgain({ runs: { run, start }, name }: Props & { name: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      once
      size="m"
      icon={RotateCcw}
      title={t("scenarios.runAgain")}
      aria-label={t("scenarios.runAgain")}
      aria-busy={run.isPending}
      // Disabling it meanwhile would drop the focus.
      onClick={() => run.isPending || start(name)}
    >
      <span className="when-wide">{t("scenarios.runAgain")}</span>
    </Button>
  );
}

/** Why a run did not go ahead, or the question that it waits on. */
export function RunRefusal({ runs: { run } }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  if (!run.isError || run.error.code === "cancelled") return null;
  const { error, variables: how } = run;
  if (error.code !== "confirm_writes") {
    return <CallRefusal plain message={error} retry={() => run.mutate(how)} />;
  }
  return (
    <Modal
      title={t("scenarios.writesTitle")}
      onClose={run.reset}
      footer={
        <>
          <Button className="end" autoFocus onClick={run.reset}>
            {t("common.cancel")}
          </Button>
          <Button onClick={() => run.mutate({ ...how, mode: "readOnly" })}>
            {t("scenarios.readOnly")}
          </Button>
          <Button variant="danger" onClick={() => run.mutate({ ...how, confirmed: true })}>
            {t("credentials.allow")}
          </Button>
        </>
      }
    >
      <div className="modal-body stack">
        <p>{say(error)}</p>
        <p className="text-small soft">{t("scenarios.readOnlyText")}</p>
      </div>
    </Modal>
  );
}
