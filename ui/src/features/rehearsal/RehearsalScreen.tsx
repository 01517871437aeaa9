import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { Failure, Loading } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { Panes } from "../../shared/panes/Panes";
import { type Rehearsal, useRehearsal } from "../rehearsal-state";
import { Checks, ScenarioList, useScenarioRuns } from "../scenarios";
import { PlayFailure, usePlayback } from "../voice";
import { CallHeader } from "./CallHeader";
import { CallVariables } from "./CallVariables";
import { Composer } from "./Composer";
import { cuesOf } from "./cues";
import { Progress } from "./Progress";
import { Transcript } from "./Transcript";
import "./rehearsal.css";

export function RehearsalScreen(): ReactNode {
  const { t } = useTranslation();
  const { rehearsal, failure } = useRehearsal();
  if (rehearsal) return <Call rehearsal={rehearsal} failure={failure} />;
  return (
    <Page title={t("rehearsal.title")}>
      {failure ? <Failure message={failure} /> : <Loading />}
    </Page>
  );
}

function Call({
  rehearsal,
  failure,
}: {
  rehearsal: Rehearsal;
  failure: Message | null;
}): ReactNode {
  const { t } = useTranslation();
  const { view } = rehearsal;
  const runs = useScenarioRuns(view);
  const playback = usePlayback(cuesOf(view.events));
  const live =
    runs.live && view.scenario !== null ? runs.resultOf(view.scenario)?.checks : undefined;
  return (
    <Panes name="rehearsal-panes" sides={["start", "end"]}>
      <ScenarioList rehearsal={rehearsal} runs={runs} />
      <section className="pane phone" aria-label={t("rehearsal.call")}>
        <CallHeader rehearsal={rehearsal} playback={playback} />
        <Transcript view={view} playing={playback.at} />
        <div className="phone-notices stack tight">
          <PlayFailure playback={playback} />
          <Failure message={failure} />
          <Progress rehearsal={rehearsal} />
        </div>
        <Composer rehearsal={rehearsal} />
      </section>
      <aside className="pane pane-sunken call-facts">
        <CallVariables variables={view.variables} />
        <Checks checks={live ?? view.checks} live={live !== undefined} />
      </aside>
    </Panes>
  );
}
