import type { EventView } from "../../generated/bindings";
import { type Cue, textOf } from "../voice";

/** The call as the caller lives it: the lines, and the silence of each step. */
export function cuesOf(events: EventView[]): Cue[] {
  return events.flatMap((event, at): Cue[] => {
    if (event.kind === "node" || event.kind === "leak") return [];
    if (event.kind === "step") return [{ at, silenceMs: event.step.durationMs }];
    const text = textOf(event.segments);
    return text.trim() ? [{ at, text, role: event.role }] : [];
  });
}
