import { useVirtualizer } from "@tanstack/react-virtual";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { CallRow } from "../../generated/bindings";
import { useFormat } from "../../shared/i18n/useFormat";
import { CallResult } from "../trace";

const ROW_HEIGHT = 56;

interface Props {
  calls: CallRow[];
  selected: number;
  onSelect: (id: number) => void;
  /** Loads older calls. Absent when there is nothing to load. */
  onEnd?: () => unknown;
}

export function CallList({ calls, selected, onSelect, onEnd }: Props): ReactNode {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: calls.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const items = list.getVirtualItems();
  const atEnd = items.at(-1)?.index === calls.length - 1;

  useEffect(() => {
    if (atEnd) onEnd?.();
  }, [atEnd, onEnd]);

  return (
    <div ref={scroller} className="call-list">
      <ul aria-label={t("calls.title")} style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const call = calls[index];
          return (
            call && (
              <li key={call.id} style={{ top: start, height: ROW_HEIGHT }}>
                <Line call={call} current={call.id === selected} onSelect={onSelect} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}

interface LineProps extends Pick<Props, "onSelect"> {
  call: CallRow;
  current: boolean;
}

const Line = memo(function Line({ call, current, onSelect }: LineProps): ReactNode {
  const format = useFormat();
  return (
    <button type="button" className="call" aria-current={current} onClick={() => onSelect(call.id)}>
      <b className="mono truncate">{call.tool}</b>
      <CallResult call={call} />
      <span className="mono faint truncate">{call.parameters}</span>
      <span className="caption truncate">{format.dateTime(call.at)}</span>
    </button>
  );
});
