import { useState } from "react";
import type { Opened } from "../drafts/useOpened";
import { type Binding, bind } from "./binding";
import { inView, isDirty } from "./draft";

export interface FormDraft<Form> {
  form: Binding<Form>;
  baseline: Form;
  dirty: boolean;
  /** Takes the same form in its other view. */
  changeView: (form: Form) => void;
}

export function useDraft<Form>({ stored, initial }: Opened<Form>): FormDraft<Form> {
  const [edited, setEdited] = useState({ form: initial, baseline: stored });
  const update = (change: (form: Form) => Form): void =>
    setEdited((old) => ({ ...old, form: change(old.form) }));
  return {
    form: bind(edited.form, update, ""),
    baseline: edited.baseline,
    dirty: isDirty(edited),
    changeView: (form) => setEdited((old) => inView(old, form)),
  };
}
