import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import "./tick-list.css";

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

interface Props<Item> {
  label: string;
  className: string;
  items: Item[];
  keyOf: (item: Item) => string | number;
  /** A row's usual height. */
  rowSize: number;
  /** Gives a row with a checkbox, which the Tab key only reaches in the `current` one. */
  children: (item: Item, current: boolean) => ReactNode;
}

/** Rows to tick. One stop of the Tab key, however long it is: the arrows move inside it. */
export function TickList<Item>({
  label,
  className,
  items,
  keyOf,
  rowSize,
  children,
}: Props<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const within = (position: number): number => Math.max(0, Math.min(position, items.length - 1));
  const current = within(focused);
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey(position) {
      const item = items[position];
      return item === undefined ? position : keyOf(item);
    },
    estimateSize: () => rowSize,
    overscan: 6,
    // The row that has the focus must outlive a scroll.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), current])].sort((a, b) => a - b),
  });

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = within(current + step);
    flushSync(() => setFocused(next));
    list.scrollToIndex(next);
    scroller.current
      ?.querySelector<HTMLElement>(`[data-index="${next}"] [role=checkbox]`)
      ?.focus({ preventScroll: true });
  }

  return (
    <div ref={scroller} className={clsx("tick-list", className)}>
      <ul aria-label={label} style={{ height: list.getTotalSize() }} onKeyDown={move}>
        {list.getVirtualItems().map(({ key, index: position, start }) => {
          const item = items[position];
          return (
            item !== undefined && (
              <li
                key={key}
                ref={list.measureElement}
                data-index={position}
                aria-posinset={position + 1}
                aria-setsize={items.length}
                style={{ top: start }}
                onFocus={() => setFocused(position)}
              >
                {children(item, position === current)}
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
