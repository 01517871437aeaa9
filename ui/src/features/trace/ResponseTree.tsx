import { useVirtualizer } from "@tanstack/react-virtual";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from "react";
import { useTranslation } from "react-i18next";
import type { TreeRow, TreeState } from "../../generated/bindings";
import type { Binding } from "../../shared/state/binding";
import { isBranch, TreeNode } from "./TreeNode";
import "./tree.css";

const ROW_HEIGHT = 22;

export interface TreeProps {
  rows: TreeRow[];
  state: Binding<TreeState>;
  /** The hidden variables that reach the model all the same. */
  leaking: string[];
  onMap?: (pointer: string) => void;
  /** While it is set, a click makes a failure condition instead. */
  onPick?: (pointer: string) => void;
}

/** The answer as rows that the engine has flattened. One tab stop; the arrows move within it. */
export function ResponseTree({ rows, state, leaking, onMap, onPick }: TreeProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const active = Math.min(cursor, rows.length - 1);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    paddingStart: 4,
    paddingEnd: 4,
  });

  function toggle({ pointer }: TreeRow): void {
    state
      .at("toggled")
      .update((toggled) =>
        toggled.includes(pointer)
          ? toggled.filter((other) => other !== pointer)
          : [...toggled, pointer],
      );
  }

  function activate(row: TreeRow): void {
    if (row.kind === "more") state.at("more").update((more) => [...more, row.pointer]);
    else if (onPick) onPick(row.pointer);
    else if (row.maps && onMap) onMap(row.pointer);
    else if (isBranch(row)) toggle(row);
  }

  function moveTo(index: number): void {
    if (!rows[index]) return;
    setCursor(index);
    list.scrollToIndex(index);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[active];
    if (!row) return;
    const parent = (): number =>
      rows.findLastIndex(({ depth }, at) => at < active && depth < row.depth);
    const moves: Record<string, () => void> = {
      ArrowDown: () => moveTo(active + 1),
      ArrowUp: () => moveTo(active - 1),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length - 1),
      ArrowRight: () => (isBranch(row) && !row.open ? toggle(row) : moveTo(active + 1)),
      ArrowLeft: () => (isBranch(row) && row.open ? toggle(row) : moveTo(parent())),
      Enter: () => activate(row),
      " ": () => activate(row),
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    move();
  }

  function onClick({ target }: MouseEvent): void {
    if (!(target instanceof Element)) return;
    const clicked = target.closest("[role=treeitem]")?.id;
    const index = rows.findIndex((_, at) => `${id}-${at}` === clicked);
    const row = rows[index];
    if (!row) return;
    setCursor(index);
    if (target.closest(".node-toggle")) toggle(row);
    else activate(row);
  }

  return (
    <div
      ref={scroller}
      className="box tree mono"
      role="tree"
      tabIndex={0}
      aria-label={t("trace.tree")}
      aria-activedescendant={`${id}-${active}`}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <div className="tree-rows" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <TreeNode
                key={`${row.kind}${row.pointer}`}
                id={`${id}-${index}`}
                row={row}
                leaks={row.mappedTo !== null && leaking.includes(row.mappedTo)}
                top={start}
                active={index === active}
                offer={onPick ? "failure" : onMap ? row.maps : null}
              />
            )
          );
        })}
      </div>
    </div>
  );
}
