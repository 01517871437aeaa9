// Where the keyboard can go, in the dialog that is in front or else on the screen.

const CONTROLS = "button, input, textarea, iframe, a[href], [tabindex]";
const PANES = ".top-bar, nav, .side-list, .pane, .pane-sunken, [role=tree], .modal > footer";
/** What a pane is most likely entered for. */
const FIRST_CHOICE = "input, textarea, .select, footer .primary, [aria-current]";

const lastVisited = new WeakMap<Element, HTMLElement>();

export function front(): Element {
  return [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document.body;
}

/** The stops of Tab, in order. */
export function stopsIn(root: Element): HTMLElement[] {
  return [root, ...root.querySelectorAll(CONTROLS)].filter(
    (element): element is HTMLElement =>
      element instanceof HTMLElement &&
      element.tabIndex >= 0 &&
      !element.matches(":disabled, [aria-hidden=true], [data-radix-focus-guard]") &&
      element.getClientRects().length > 0,
  );
}

/** Makes `control` the place where its pane is entered next. */
export function markInPane(control: HTMLElement): void {
  const pane = control.closest(PANES);
  if (pane) lastVisited.set(pane, control);
}

function entranceOf(pane: Element): HTMLElement | undefined {
  const stops = stopsIn(pane).filter((stop) => stop.closest(PANES) === pane);
  return (
    stops.find((stop) => stop === lastVisited.get(pane)) ??
    stops.find((stop) => stop.matches(FIRST_CHOICE)) ??
    stops[0]
  );
}

export function moveToPane(step: 1 | -1): void {
  const panes = [...front().querySelectorAll(PANES)].filter(entranceOf);
  const current = document.activeElement?.closest(PANES);
  const at = current ? panes.indexOf(current) : -1;
  const main = panes.find((pane) => pane.matches(".pane")) ?? panes[0];
  const next = at < 0 ? main : panes.at((at + step) % panes.length);
  if (next) entranceOf(next)?.focus();
}
