import { BaseEdge, type Edge, EdgeLabelRenderer, type EdgeProps } from "@xyflow/react";
import { memo, type ReactNode } from "react";
import type { Point } from "./layout";

export type LinkEdge = Edge<{
  path: string;
  label: Point;
  text: string;
  /** For a screen reader. */
  name: string;
  isOfSelected: boolean;
}>;

/** Its label is the button that edits it. */
export const LinkLine = memo(function LinkLine({ data }: EdgeProps<LinkEdge>): ReactNode {
  if (!data) return null;
  const { path, label, text, name, isOfSelected } = data;
  return (
    <>
      <BaseEdge path={path} className={isOfSelected ? "of-selected" : undefined} />
      <EdgeLabelRenderer>
        <button
          type="button"
          className="flow-label truncate nopan"
          style={{ transform: `translate(-50%, -50%) translate(${label.x}px, ${label.y}px)` }}
          // The pane beside the canvas lists the same links for the keyboard.
          tabIndex={-1}
          title={text}
          aria-label={name}
          data-selected={isOfSelected}
        >
          {text}
        </button>
      </EdgeLabelRenderer>
    </>
  );
});
