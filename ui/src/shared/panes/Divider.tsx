import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useTranslation } from "react-i18next";

export type Side = "start" | "end";

const STEP_PERCENT = 2;
const MOVES: Record<string, number> = {
  ArrowLeft: -STEP_PERCENT,
  ArrowRight: STEP_PERCENT,
  Home: -100,
  End: 100,
};

/** Where `x` is across the grid, in percent. */
function across(grid: Element, x: number): number {
  const { left, width } = grid.getBoundingClientRect();
  return width > 0 ? ((x - left) / width) * 100 : 0;
}

function positionOf(divider: HTMLElement): number {
  const { left, width } = divider.getBoundingClientRect();
  return across(divider.parentElement ?? divider, left + width / 2);
}

function setWidth(divider: HTMLElement, side: Side, percent: number | null): void {
  divider.parentElement?.style.setProperty(`--${side}`, percent ? `${percent}%` : null);
}

/** Sets the width of its grid's outer column. The grid's own minimums bound it. */
export function Divider({ side, memory }: { side: Side; memory: string }): ReactNode {
  const { t } = useTranslation();
  const element = useRef<HTMLHRElement>(null);
  const [position, setPosition] = useState(50);

  useLayoutEffect(() => {
    if (element.current) setWidth(element.current, side, Number(localStorage.getItem(memory)));
  }, [side, memory]);

  function moveTo(divider: HTMLElement, wanted: number): void {
    const widthAt = (at: number): number => Math.max(1, side === "start" ? at : 100 - at);
    setWidth(divider, side, widthAt(wanted));
    const reached = positionOf(divider);
    setWidth(divider, side, widthAt(reached));
    localStorage.setItem(memory, widthAt(reached).toFixed(2));
    setPosition(reached);
  }

  function reset(divider: HTMLElement): void {
    setWidth(divider, side, null);
    localStorage.removeItem(memory);
    setPosition(positionOf(divider));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, currentTarget: divider } = event;
    const move = MOVES[key];
    if (move) moveTo(divider, positionOf(divider) + move);
    else if (key === "Enter") reset(divider);
    else return;
    event.preventDefault();
  }

  function drag({ currentTarget: divider, pointerId, clientX }: PointerEvent<HTMLElement>): void {
    if (divider.hasPointerCapture(pointerId))
      moveTo(divider, across(divider.parentElement ?? divider, clientX));
  }

  return (
    <hr
      ref={element}
      className={`divider divider-${side}`}
      tabIndex={0}
      aria-orientation="vertical"
      aria-label={t(`common.resize.${side}`)}
      aria-valuenow={Math.round(position)}
      onFocus={(event) => setPosition(positionOf(event.currentTarget))}
      onKeyDown={onKeyDown}
      // Or dragging would select text.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onDoubleClick={(event) => reset(event.currentTarget)}
    />
  );
}
