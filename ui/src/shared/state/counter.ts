import { useSyncExternalStore } from "react";

/** Counts something that happens, for views that must tell two alike occurrences apart. */
export interface Counter {
  count: () => number;
  add: () => void;
  subscribe: (listener: () => void) => () => void;
}

export function createCounter(): Counter {
  let count = 0;
  const listeners = new Set<() => void>();
  return {
    count: () => count,
    add() {
      count += 1;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useCount(counter: Counter): number {
  return useSyncExternalStore(counter.subscribe, counter.count);
}
