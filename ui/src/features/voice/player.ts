// The window has one voice: whatever starts to play stops what was playing.

import type { Message, Role, Segment } from "../../generated/bindings";
import { toMessage } from "../../shared/backend/message";
import { call } from "../../shared/backend/tauri";

/** Something to say, or a wait. `at` is its place in the view that plays it. */
export type Cue = { at?: number } & ({ text: string; role: Role } | { silenceMs: number });

/** The engine made no sound, or the system could not play it. */
export type PlaybackFailure = Message | "unplayable";

let current: AbortController | null = null;

export function textOf(segments: Segment[]): string {
  return segments.map(({ text }) => text).join("");
}

/** Plays until the end or until `control` aborts, and gives the reason if it could not. */
export async function play(
  cues: Cue[],
  control: AbortController,
  onCue: (cue: Cue) => void,
): Promise<PlaybackFailure | null> {
  current?.abort();
  current = control;
  const { signal } = control;
  let coming = prepare(cues[0]);
  for (const [index, cue] of cues.entries()) {
    const sound = await coming;
    if (signal.aborted) break;
    // Made while this cue plays, so that the only pauses are those of the call.
    coming = prepare(cues[index + 1]);
    onCue(cue);
    if ("silenceMs" in cue) await wait(cue.silenceMs, signal);
    else if (!(sound instanceof Blob)) return sound;
    else if (!(await sounds(sound, signal))) return "unplayable";
  }
  return null;
}

async function prepare(cue: Cue | undefined): Promise<Blob | Message | null> {
  if (!cue || !("text" in cue)) return null;
  const { text, role } = cue;
  return call("speak", { text, role }).then(
    (wav) => new Blob([wav], { type: "audio/wav" }),
    toMessage,
  );
}

function wait(durationMs: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, durationMs);
    signal.addEventListener("abort", resolve);
  });
}

/** False when the system could not play it. */
function sounds(wav: Blob, signal: AbortSignal): Promise<boolean> {
  const url = URL.createObjectURL(wav);
  const audio = new Audio(url);
  return new Promise<boolean>((resolve) => {
    signal.addEventListener("abort", () => resolve(true));
    audio.addEventListener("ended", () => resolve(true));
    audio.addEventListener("error", () => resolve(false));
    audio.play().catch(() => resolve(false));
  }).finally(() => {
    // Without its source, the element lets go of the sound device.
    audio.removeAttribute("src");
    audio.load();
    URL.revokeObjectURL(url);
  });
}
