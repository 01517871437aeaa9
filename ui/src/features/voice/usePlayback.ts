import { useEffect, useState } from "react";
import { type Cue, type PlaybackFailure, play } from "./player";

export interface Playback {
  playing: boolean;
  /** The place of the cue being played. */
  at: number | undefined;
  failure: PlaybackFailure | null;
  toggle: () => void;
}

/** Plays on demand. It falls silent when its view goes, or when what it has to say changes. */
export function usePlayback(cues: Cue[]): Playback {
  const script = JSON.stringify(cues);
  const [wanted, setWanted] = useState<{ script: string; cues: Cue[] } | null>(null);
  const [at, setAt] = useState<number>();
  const [failure, setFailure] = useState<PlaybackFailure | null>(null);
  if (wanted && wanted.script !== script) setWanted(null);

  useEffect(() => {
    if (!wanted) return;
    const control = new AbortController();
    let latest = true;
    void play(wanted.cues, control, (cue) => setAt(cue.at)).then((failure) => {
      if (!latest) return;
      setFailure(failure);
      setWanted(null);
    });
    return () => {
      latest = false;
      control.abort();
    };
  }, [wanted]);

  return {
    playing: wanted !== null,
    at: wanted ? at : undefined,
    failure,
    toggle() {
      setAt(undefined);
      setFailure(null);
      setWanted(wanted ? null : { script, cues });
    },
  };
}
