import { replaceEqualDeep } from "@tanstack/react-query";

/** A form being edited, beside what it was when the editor opened. */
export interface Edited<Form> {
  form: Form;
  baseline: Form;
}

export function unedited<Form>(form: Form): Edited<Form> {
  return { form, baseline: form };
}

export function isDirty<Form>({ form, baseline }: Edited<Form>): boolean {
  return replaceEqualDeep(baseline, form) !== baseline;
}

/** Going from fields to JSON or back is not an edit. */
export function inView<Form>(edited: Edited<Form>, form: Form): Edited<Form> {
  return isDirty(edited) ? { ...edited, form } : unedited(form);
}
