/** Away from text, the web view's own menu offers Reload, which would drop unsaved edits. */
export function keepTextMenusOnly(event: MouseEvent): void {
  const editable =
    event.target instanceof Element && event.target.closest("input, textarea, [contenteditable]");
  if (!editable && document.getSelection()?.isCollapsed) event.preventDefault();
}
