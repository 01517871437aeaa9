import { flushSync } from "react-dom";
import type { Binding } from "../state/binding";

/** Writes `{{name}}` over a field's selection, and puts the caret after it. */
export function insertVariable(
  field: HTMLInputElement | HTMLTextAreaElement | null,
  bind: Binding<string>,
  name: string,
): void {
  if (!field) return;
  const { value, selectionStart, selectionEnd } = field;
  const before = `${value.slice(0, selectionStart ?? 0)}{{${name}}}`;
  flushSync(() => bind.set(before + value.slice(selectionEnd ?? 0)));
  field.focus();
  field.setSelectionRange(before.length, before.length);
}
