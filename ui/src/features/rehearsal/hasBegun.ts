import type { EventView } from "../../generated/bindings";

/** Whether the call holds more than what happens by itself as it opens. */
export function hasBegun(events: EventView[]): boolean {
  const nodes = events.filter(({ kind }) => kind === "node");
  return (
    nodes.length > 1 ||
    events.some((event) =>
      event.kind === "step" ? event.step.by !== "startup" : event.kind === "line" && !event.fixed,
    )
  );
}
