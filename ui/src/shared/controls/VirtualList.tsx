import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useState } from "react";
import "./virtual-list.css";

/** Rows rendered past each edge, so that Tab always has a next one. */
const OVERSCAN = 6;

interface Props<Item> {
  items: Item[];
  keyOf: (item: Item, index: number) => string | number;
  /** A row's usual height, or its width in a horizontal list. */
  rowSize: number;
  gap?: number;
  horizontal?: boolean;
  /** Selects the ancestor that scrolls. */
  within: string;
  /** The position of a row to keep in view. */
  current?: number;
  /** Where that row goes: as near as will do, or to the start of the view. */
  align?: "auto" | "start";
  /** Hears the position of the first row in view. */
  onTop?: (index: number) => void;
  children: (item: Item) => ReactNode;
}

/** A list that renders only the rows near the view, and the one that last had the focus. */
export function VirtualList<Item>({
  items,
  keyOf,
  rowSize,
  gap,
  horizontal = false,
  within,
  current,
  align = "auto",
  onTop,
  children,
}: Props<Item>): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [focused, setFocused] = useState(0);
  const scroller = element?.closest<HTMLElement>(within) ?? null;
  const offset = useOffset(element, scroller, horizontal);
  // Sizes are kept by key, since a row that only moves is not measured again.
  const getItemKey = useCallback(
    (index: number) => (items[index] === undefined ? index : keyOf(items[index], index)),
    [items, keyOf],
  );
  const list = useVirtualizer({
    getItemKey,
    count: items.length,
    getScrollElement: () => scroller,
    initialOffset: () => (horizontal ? scroller?.scrollLeft : scroller?.scrollTop) ?? 0,
    estimateSize: () => rowSize,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), focused])]
        .filter((index) => index < range.count)
        .sort((a, b) => a - b),
    scrollMargin: offset,
    overscan: OVERSCAN,
    gap,
    horizontal,
    onChange: ({ range }) => onTop?.(range?.startIndex ?? 0),
  });

  useEffect(() => {
    if (scroller && current !== undefined && current >= 0) list.scrollToIndex(current, { align });
  }, [list, scroller, current, align]);

  return (
    <ul
      ref={setElement}
      className="virtual-list"
      data-horizontal={horizontal}
      style={{ [horizontal ? "width" : "height"]: list.getTotalSize() }}
    >
      {list.getVirtualItems().map(({ index, start }) => {
        const item = items[index];
        return (
          item !== undefined && (
            <li
              key={keyOf(item, index)}
              ref={list.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ [horizontal ? "left" : "top"]: start - offset }}
              onFocus={() => setFocused(index)}
            >
              {children(item)}
            </li>
          )
        );
      })}
    </ul>
  );
}

/** Where a list starts within what scrolls. Whatever grows before it moves it. */
function useOffset(
  element: HTMLElement | null,
  scroller: HTMLElement | null,
  horizontal: boolean,
): number {
  const [offset, setOffset] = useState(0);
  useLayoutEffect(() => {
    if (!element || !scroller) return;
    const measure = (): void => {
      const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
      setOffset(
        horizontal
          ? inner.left - outer.left + scroller.scrollLeft
          : inner.top - outer.top + scroller.scrollTop,
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    for (const child of scroller.children) observer.observe(child);
    return () => observer.disconnect();
  }, [element, scroller, horizontal]);
  return offset;
}
