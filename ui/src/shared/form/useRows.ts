import { useState } from "react";
import type { Binding } from "../state/binding";

export interface Row<T> {
  key: number;
  index: number;
  bind: Binding<T>;
  /** Just added by the user, so it takes the focus. */
  fresh: boolean;
  remove: () => void;
}

export interface Rows<T> {
  rows: Row<T>[];
  add: (row: T) => void;
  /** The key that the next row will get. */
  nextKey: number;
}

/** The rows of a list, with keys that stay with them when a neighbour is removed. */
export function useRows<T>(list: Binding<T[]>): Rows<T> {
  const [removed, setRemoved] = useState<number[]>([]);
  const [fresh, setFresh] = useState<number | null>(null);
  // Rows are only ever appended, so the keys are the naturals less those removed, in order.
  const keyAt = (index: number): number =>
    removed.reduce((key, gone) => (gone <= key ? key + 1 : key), index);
  const nextKey = keyAt(list.value.length);

  return {
    nextKey,
    rows: list.value.map((_row, index) => ({
      key: keyAt(index),
      index,
      bind: list.at(index),
      fresh: keyAt(index) === fresh,
      remove() {
        setRemoved([...removed, keyAt(index)].sort((a, b) => a - b));
        list.update((rows) => rows.filter((_other, at) => at !== index));
      },
    })),
    add(row) {
      setFresh(nextKey);
      list.update((rows) => [...rows, row]);
    },
  };
}
