import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useState } from "react";
import "./long-list.css";

interface Props<T> {
  items: T[];
  /** A guess, in pixels. Rows are measured once drawn. */
  rowHeight: number;
  gap: number;
  children: (item: T) => ReactNode;
}

/** Draws only the rows near the visible part of the pane that it is in. */
export function LongList<T>({ items, rowHeight, gap, children }: Props<T>): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const scrollMargin = element?.offsetTop ?? 0;
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => element?.closest(".pane-body") ?? null,
    estimateSize: () => rowHeight,
    gap,
    scrollMargin,
    // The Tab key needs a next row to go to.
    overscan: 8,
  });
  return (
    <div ref={setElement} className="long-list" style={{ height: list.getTotalSize() }}>
      {list.getVirtualItems().map(({ index, start }) => {
        const item = items[index];
        return (
          <div
            key={index}
            ref={list.measureElement}
            data-index={index}
            style={{ top: start - scrollMargin }}
          >
            {item !== undefined && children(item)}
          </div>
        );
      })}
    </div>
  );
}
