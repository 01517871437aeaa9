import type { ImportNote, ImportRow } from "../../generated/bindings";

export function includes(notes: ImportNote[], note: ImportNote): boolean {
  return notes.some((other) => JSON.stringify(other) === JSON.stringify(note));
}

/** Those that every row has are said once, beside the list. */
export function sharedNotes([first, ...others]: ImportRow[]): ImportNote[] {
  if (!first || others.length === 0) return [];
  return first.notes.filter((note) => others.every(({ notes }) => includes(notes, note)));
}
