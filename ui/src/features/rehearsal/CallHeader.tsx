import { Bookmark, Check, History, MapPin, Radio, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Badge } from "../../shared/controls/Notice";
import { useProject } from "../../shared/project/project";
import type { Rehearsal } from "../rehearsal-state";
import { RunAgain, SaveScenario, type ScenarioRuns } from "../scenarios";
import { PlayButton, type Playback } from "../voice";
import { CallPins } from "./CallPins";

interface Props {
  rehearsal: Rehearsal;
  runs: ScenarioRuns;
  playback: Playback;
}

export function CallHeader({ rehearsal, runs, playback }: Props): ReactNode {
  const { t } = useTranslation();
  const { runsOn } = useProject();
  const { view, busy } = rehearsal;
  const { scenario, unsaved, record } = view;
  return (
    <header className="stack tight" tabIndex={-1} data-holds-focus>
      <div className="row">
        <h2 className="call-title" title={scenario?.name}>
          {scenario?.name ?? t(record ? "rehearsal.recorded" : "rehearsal.title")}
        </h2>
        <span className="row call-verdict" role="status">
          {scenario && (
            <Badge tone={scenario.passed ? "ok" : "error"} icon={scenario.passed ? Check : X}>
              {t(scenario.passed ? "rehearsal.passed" : "rehearsal.failed")}
            </Badge>
          )}
        </span>
        {unsaved || (record && !record.obstacle) ? (
          <SaveScenario view={view} busy={busy} />
        ) : (
          scenario && <RunAgain runs={runs} name={scenario.name} />
        )}
        <PlayButton
          playback={playback}
          label={t("rehearsal.play")}
          disabled={view.events.every(({ kind }) => kind !== "line")}
        />
      </div>
      <div className="row wrap">
        <CallPins rehearsal={rehearsal} />
        {view.node !== null && (
          <Badge icon={MapPin}>{t("rehearsal.nowAt", { name: view.node })}</Badge>
        )}
        {scenario && (
          <Badge icon={scenario.live ? Radio : Bookmark}>
            {t(scenario.live ? "rehearsal.ranLive" : "rehearsal.ranSaved")}
          </Badge>
        )}
        {record && <Badge icon={History}>{t(`rehearsal.source.${record.source}`)}</Badge>}
        <span className="caption">{t(`rehearsal.runsOn.${runsOn}`)}</span>
      </div>
    </header>
  );
}
