import { useLayoutEffect, useSyncExternalStore } from "react";

/** A list that components are on while they are mounted, in the order that they came. */
export interface MountedList<T> {
  entries: () => readonly T[];
  join: (entry: T) => () => void;
  subscribe: (listener: () => void) => () => void;
}

export function createMountedList<T>(): MountedList<T> {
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

export function useMountedList<T>(list: MountedList<T>): readonly T[] {
  return useSyncExternalStore(list.subscribe, list.entries);
}

/** Keeps `entry` on the list. Null stays off it. */
export function useListEntry<T>(list: MountedList<T>, entry: T | null): void {
  useLayoutEffect(() => (entry === null ? undefined : list.join(entry)), [list, entry]);
}
