import { useCallback, useState } from "react";
import { type Binding, bind } from "../state/binding";
import { type Edited, inView, isDirty } from "./draft";
import type { OpenedForm } from "./useOpenedForm";

export interface FormDraft<Form> {
  form: Binding<Form>;
  baseline: Form;
  dirty: boolean;
  /** Takes the same form in its other view. */
  changeView: (form: Form) => void;
}

export function useDraft<Form>({ stored, initial }: OpenedForm<Form>): FormDraft<Form> {
  const [edited, setEdited] = useState({ form: initial, baseline: stored });
  return useHeldDraft(edited, setEdited);
}

/** A draft whose state is kept elsewhere. */
export function useHeldDraft<Form>(
  edited: Edited<Form>,
  setEdited: (change: (old: Edited<Form>) => Edited<Form>) => void,
): FormDraft<Form> {
  const update = useCallback(
    (change: (form: Form) => Form) => setEdited((old) => ({ ...old, form: change(old.form) })),
    [setEdited],
  );
  return {
    form: bind(edited.form, update, ""),
    baseline: edited.baseline,
    dirty: isDirty(edited),
    changeView: (form) => setEdited((old) => inView(old, form)),
  };
}
