import type { ModelPane } from "../../generated/bindings";

/** The variables that must not be called hidden, whether they leak in this call or in another. */
export function leakingIn(model: ModelPane | undefined): string[] {
  if (!model) return [];
  return [...new Set([...model.leaks.map(({ variable }) => variable), ...model.leaksElsewhere])];
}
