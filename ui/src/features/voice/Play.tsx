import clsx from "clsx";
import { Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Segment } from "../../generated/bindings";
import { Button, type ButtonProps } from "../../shared/controls/Button";
import { Failure, Notice } from "../../shared/controls/Notice";
import { textOf } from "./player";
import { Quotation } from "./Quotation";
import { type Playback, usePlayback } from "./usePlayback";
import "./voice.css";

interface Props extends ButtonProps {
  playback: Playback;
  label?: string;
  /** Only the icon shows. */
  round?: boolean;
}

export function PlayButton({ playback, label, round, ...rest }: Props): ReactNode {
  const { t } = useTranslation();
  const name = playback.playing ? t("voice.stop") : (label ?? t("voice.play"));
  return (
    <Button
      size="m"
      className={clsx("play", { round })}
      icon={playback.playing ? Square : Play}
      aria-label={name}
      title={t("voice.differs")}
      data-playing={playback.playing}
      onClick={playback.toggle}
      {...rest}
    >
      {!round && name}
    </Button>
  );
}

export function PlayFailure({ playback: { failure } }: { playback: Playback }): ReactNode {
  const { t } = useTranslation();
  if (failure === "unplayable") return <Notice tone="error">{t("voice.unplayable")}</Notice>;
  return <Failure message={failure} />;
}

/** What the agent says, with the button that says it aloud. */
export function Utterance({
  segments,
  round,
}: {
  segments: Segment[];
  round?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const playback = usePlayback([{ text: textOf(segments), role: "agent" }]);
  return (
    <div className="stack tight">
      <div className="row">
        <p className="speech grow">
          <Quotation segments={segments} />
        </p>
        <PlayButton playback={playback} round={round} />
      </div>
      {playback.playing && !round && <p className="caption">{t("voice.differs")}</p>}
      <PlayFailure playback={playback} />
    </div>
  );
}
