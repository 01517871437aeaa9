import { useSyncExternalStore } from "react";

let offers = 0;
const listeners = new Set<() => void>();

/** Follows a change that took one click, and asked nothing, with the way back. */
export function offerUndo(): void {
  offers += 1;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** How many there have been: two changes in a row may have the very same summary. */
export function useUndoOffers(): number {
  return useSyncExternalStore(subscribe, () => offers);
}
