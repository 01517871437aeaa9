export function isEditable(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input, textarea, [contenteditable]") !== null;
}

/** Away from text, the web view's own menu offers Reload, which would drop unsaved edits. */
export function keepTextMenusOnly(event: MouseEvent): void {
  if (!isEditable(event.target) && document.getSelection()?.isCollapsed) event.preventDefault();
}
