import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EventView } from "../../generated/bindings";
import { Marked, PlayButton, PlayFailure, ProjectVoiceFlags, textOf, usePlayback } from "../voice";

export function Line({ line }: { line: Extract<EventView, { kind: "line" }> }): ReactNode {
  const { t } = useTranslation();
  const { role, fixed, segments, flags } = line;
  const playback = usePlayback([{ text: textOf(segments), role }]);
  return (
    <div className="stack tight">
      <div className="turn" data-role={role}>
        <PlayButton round playback={playback} />
        <div className="bubble">
          <span className="caption">{t(fixed ? "rehearsal.fixed" : `rehearsal.${role}`)}</span>
          <p>
            <Marked segments={segments} />
          </p>
        </div>
      </div>
      <ProjectVoiceFlags flags={flags} />
      <PlayFailure playback={playback} />
    </div>
  );
}
