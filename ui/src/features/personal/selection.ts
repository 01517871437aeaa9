import type { PersonalKind, Replacement } from "../../generated/bindings";

/** The kinds that can be unticked, in the order found. */
export function idsByKind(found: Replacement[]): [PersonalKind, string[]][] {
  const kinds = [...new Set(found.map(({ kind }) => kind))].filter((kind) => kind !== "secret");
  return kinds.map((kind) => [kind, found.filter((it) => it.kind === kind).map(({ id }) => id)]);
}

/** The ids that are kept once `ids` are ticked or unticked. */
export function ticking(kept: string[], ids: string[], on: boolean): string[] {
  const changed = new Set(ids);
  const others = kept.filter((id) => !changed.has(id));
  return on ? others : [...others, ...ids];
}
