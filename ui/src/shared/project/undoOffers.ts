import { createCounter, useCount } from "../state/counter";

const offers = createCounter();

/** Follows a change that took one click, and asked nothing, with the way back. */
export function offerUndo(): void {
  offers.add();
}

/** How many there have been: two changes in a row may have the very same summary. */
export function useUndoOffers(): number {
  return useCount(offers);
}
