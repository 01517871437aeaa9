import { useLayoutEffect, useSyncExternalStore } from "react";

/** A list that components are on while they are mounted, in the order that they came. */
export interface Roster<T> {
  entries: () => readonly T[];
  join: (entry: T) => () => void;
  subscribe: (listener: () => void) => () => void;
}

export function createRoster<T>(): Roster<T> {
  let entries: readonly T[] = [];
  const listeners = new Set<() => void>();
  const replace = (next: readonly T[]): void => {
    entries = next;
    for (const listener of listeners) listener();
  };
  return {
    entries: () => entries,
    join(entry) {
      replace([...entries, entry]);
      return () => replace(entries.toSpliced(entries.indexOf(entry), 1));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useRoster<T>(roster: Roster<T>): readonly T[] {
  return useSyncExternalStore(roster.subscribe, roster.entries);
}

/** Keeps `entry` on the roster. Null stays off it. */
export function useEntry<T>(roster: Roster<T>, entry: T | null): void {
  useLayoutEffect(() => (entry === null ? undefined : roster.join(entry)), [roster, entry]);
}
