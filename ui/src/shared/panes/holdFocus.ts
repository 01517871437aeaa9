/** For a button that its own success removes: the part around it takes the focus, so Tab goes on from there. */
export function holdFocus(): void {
  document.activeElement
    ?.closest<HTMLElement>("[data-holds-focus]")
    ?.focus({ preventScroll: true });
}
