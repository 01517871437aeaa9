import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ImportNote } from "../../generated/bindings";
import { Note } from "../../shared/controls/Notice";

/** What could not be carried over from a source. */
export function ImportNotes({ notes }: { notes: ImportNote[] }): ReactNode {
  const { t } = useTranslation("importNotes");
  const texts = notes.map((note) => t(note.code, { replace: "params" in note ? note.params : {} }));
  return [...new Set(texts)].map((text) => (
    <Note key={text} tone="warning">
      {text}
    </Note>
  ));
}
