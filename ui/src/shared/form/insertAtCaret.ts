import { flushSync } from "react-dom";
import type { Binding } from "../state/binding";

/** Writes a text over a field's selection, and puts the caret after it. */
export function insertAtCaret(
  field: HTMLInputElement | HTMLTextAreaElement | null,
  bind: Binding<string>,
  text: string,
): void {
  if (!field) return;
  const before = field.value.slice(0, field.selectionStart ?? 0) + text;
  flushSync(() => bind.set(before + field.value.slice(field.selectionEnd ?? 0)));
  field.focus();
  field.setSelectionRange(before.length, before.length);
}
