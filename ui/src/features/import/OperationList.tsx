import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { ImportPlan } from "../../generated/bindings";
import { onSet } from "../../shared/state/binding";
import { sharedNotes } from "./notes";
import { Operation } from "./Operation";

const ROW_HEIGHT = 55;
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

interface Props {
  plan: ImportPlan;
  /** Indexes of the plan's rows. */
  shown: number[];
  ticked: ReadonlySet<number>;
  onTick: (index: number, on: boolean) => void;
}

/** One stop of the Tab key, however long it is: the arrows move inside it. */
export function OperationList({ plan, shown, ticked, onTick }: Props): ReactNode {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const within = (position: number): number => Math.max(0, Math.min(position, shown.length - 1));
  const current = within(focused);
  const list = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    getItemKey: (position) => shown[position] ?? position,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    // The row that has the focus must outlive a scroll.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), current])].sort((a, b) => a - b),
  });

  const shared = useMemo(() => sharedNotes(plan.rows), [plan]);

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
    <div ref={scroller} className="operations">
      <ul
        aria-label={t("import.operations")}
        style={{ height: list.getTotalSize() }}
        onKeyDown={move}
      >
        {list.getVirtualItems().map(({ index: position, start }) => {
          const index = shown[position] ?? -1;
          const row = plan.rows[index];
          return (
            row && (
              <li
                key={index}
                ref={list.measureElement}
                data-index={position}
                aria-posinset={position + 1}
                aria-setsize={shown.length}
                style={{ top: start }}
                onFocus={() => setFocused(position)}
              >
                <Operation
                  row={row}
                  shared={shared}
                  current={position === current}
                  tick={onSet(ticked.has(index), (on) => onTick(index, on))}
                />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
