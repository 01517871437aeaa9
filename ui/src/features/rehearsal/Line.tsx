import { Pencil } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { EventView } from "../../generated/bindings";
import { IconButton } from "../../shared/controls/Button";
import { isSentence } from "../checks";
import type { Rehearsal } from "../rehearsal-state";
import {
  Marked,
  PlayButton,
  PlayFailure,
  ProjectVoiceFlags,
  textOf,
  usePlayback,
  useWording,
} from "../voice";
import { Failures, type Trouble } from "./Failures";
import { LineEditor } from "./LineEditor";

interface Props extends Trouble {
  line: Extract<EventView, { kind: "line" }>;
  /** Its position in the call. */
  at: number;
  rehearsal: Rehearsal;
}

export function Line({ line, at, rehearsal, failed, source }: Props): ReactNode {
  const { t } = useTranslation();
  const { role, fixed, segments, flags } = line;
  const text = textOf(segments);
  const wording = useWording(line.holdsHidden);
  const playback = usePlayback([{ text, role }]);
  const [editing, setEditing] = useState(false);
  const pencil = useRef<HTMLButtonElement>(null);

  if (editing && line.source !== null) {
    const close = (): void => {
      flushSync(() => setEditing(false));
      pencil.current?.focus();
    };
    return (
      <LineEditor at={at} speaker={role} text={line.source} rehearsal={rehearsal} onClose={close} />
    );
  }

  // Its difference already shows the sentence, and plays it.
  const changed = failed.some(
    ({ id, differences }) => isSentence(id.kind) && differences.length > 0,
  );
  return (
    <div className="stack tight">
      <div className="turn" data-role={role} data-failed={failed.length > 0} data-changed={changed}>
        {!changed && <PlayButton round playback={playback} />}
        <div className="bubble">
          <span className="caption speaker">
            {t(
              !fixed
                ? `rehearsal.${role}`
                : line.tool === null
                  ? "rehearsal.fixed"
                  : `rehearsal.ofTool.${wording}`,
            )}
          </span>
          {!changed && (
            <p>
              <Marked segments={segments} />
            </p>
          )}
          <Failures failed={failed} source={source} />
        </div>
        {line.source !== null && (
          <IconButton
            ref={pencil}
            icon={Pencil}
            label={t("rehearsal.editLine", { text })}
            title={t("rehearsal.editThisLine")}
            data-edit
            onClick={() => setEditing(true)}
          />
        )}
      </div>
      <ProjectVoiceFlags
        flags={flags.filter(
          ({ message }) => !failed.some(({ cause }) => cause?.code === message.code),
        )}
      />
      <PlayFailure playback={playback} />
    </div>
  );
}
