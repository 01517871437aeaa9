import { useEffect } from "react";
import { front, markInPane, moveToPane, stopsIn } from "../../shared/panes/focus";

/** F6 between panes, and a focus that is neither trapped nor lost in a dialog. */
export function useFocusKeys(): void {
  useEffect(() => {
    let last: HTMLElement | null = null;
    // A range stays at its place in the document when the element there is removed.
    const place = document.createRange();

    // A dialog keeps the focus from an `autoFocus` control of one that is opening above it.
    let denied: HTMLElement | null = null;

    function onBlur({ target, relatedTarget: next }: FocusEvent): void {
      const isAbove = (node: unknown): boolean => node instanceof Node && front().contains(node);
      if (next instanceof HTMLElement && next !== front() && isAbove(next) && !isAbove(target)) {
        denied = next;
      }
    }

    function onFocus({ target }: FocusEvent): void {
      if (!(target instanceof HTMLElement)) return;
      const asker = denied;
      if (asker && target.contains(asker)) denied = null;
      if (asker && target !== asker && target.contains(asker)) {
        asker.focus();
        return;
      }
      // Radix gives the focus of a removed control to the dialog, from where Tab would start over.
      if (target.role === "dialog" && last?.isConnected === false) {
        last = null;
        if (!target.contains(place.startContainer)) return;
        const stops = stopsIn(target);
        stops.find((stop) => place.comparePoint(stop, 0) >= 0)?.focus({ preventScroll: true });
        return;
      }
      last = target;
      place.selectNode(target);
      markInPane(target);
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("focusin", onFocus, options);
    window.addEventListener("focusout", onBlur, options);
    window.addEventListener("keydown", onKeyDown, options);
    return () => listening.abort();
  }, []);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "F6") {
    event.preventDefault();
    if (!document.querySelector(".menu")) moveToPane(event.shiftKey ? -1 : 1);
  } else if (event.code === "Tab" && event.shiftKey && front() !== document.body) {
    // Radix misses this turn on WebKitGTK, and when the first stop is a group of segments.
    const stops = stopsIn(front());
    if (event.target !== front() && !stops[0]?.contains(document.activeElement)) return;
    event.preventDefault();
    event.stopPropagation();
    stops.at(-1)?.focus();
  }
}
