import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { Failure, Loading, MessageNotes, Note } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { useMessage } from "../../shared/i18n/useMessage";
import { Panes } from "../../shared/panes/Panes";
import { ChecksPane } from "../checks";
import { type Rehearsal, useRehearsal } from "../rehearsal-state";
import { RunRefusal, ScenarioList, useScenarioRuns } from "../scenarios";
import { PlayFailure, usePlayback } from "../voice";
import { CallHeader } from "./CallHeader";
import { CallVariables } from "./CallVariables";
import { Composer } from "./Composer";
import { cuesOf } from "./cues";
import { Progress } from "./Progress";
import { type Sought, Transcript } from "./Transcript";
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
  const say = useMessage();
  const runs = useScenarioRuns();
  const playback = usePlayback(cuesOf(view.events));
  const [sought, seek] = useState<Sought | null>(null);
  const name = view.scenario?.name;
  const lacking = runs.results.filter((other) => other.lacksRequestChecks && other.name !== name);
  return (
    <Panes name="rehearsal-panes" sides={["start", "end"]}>
      <ScenarioList rehearsal={rehearsal} runs={runs} />
      <section className="pane phone" aria-label={t("rehearsal.call")}>
        <CallHeader rehearsal={rehearsal} runs={runs} playback={playback} />
        <Transcript key={name} rehearsal={rehearsal} playing={playback.at} sought={sought} />
        <div className="phone-notices stack tight">
          {playback.playing && <p className="caption">{t("voice.differs")}</p>}
          <PlayFailure playback={playback} />
          <Failure message={failure} />
          {view.unkept && (
            <Note tone="warning">
              {t("drafts.unkept")} {say(view.unkept)}
            </Note>
          )}
          {view.record && (
            <MessageNotes
              tone="warning"
              messages={[
                ...view.record.notes,
                ...(view.record.obstacle ? [view.record.obstacle] : []),
              ]}
            />
          )}
          <RunRefusal runs={runs} />
          <Progress rehearsal={rehearsal} />
        </div>
        <Composer rehearsal={rehearsal} />
      </section>
      <ChecksPane
        view={view}
        othersLacking={lacking.length}
        onShow={({ event, id }) => seek({ at: event ?? view.events.length, kind: id.kind })}
      >
        <CallVariables key={name} variables={view.variables} defaultOpen={!view.scenario} />
      </ChecksPane>
    </Panes>
  );
}
