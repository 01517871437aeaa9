import clsx from "clsx";
import { ArrowRight, ChevronRight, Eye, EyeOff, Plus } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TreeRow } from "../../generated/bindings";

const INDENT = 14;

export function isBranch({ kind, count }: TreeRow): boolean {
  return (kind === "object" || kind === "array") && count > 0;
}

interface Props {
  id: string;
  row: TreeRow;
  leaks: boolean;
  top: number;
  active: boolean;
  /** What a click adds. */
  offer: TreeRow["maps"] | "failure";
}

/** The tree holds the focus, and handles the keys and clicks of its rows. */
export const TreeNode = memo(function TreeNode({
  id,
  row,
  leaks,
  top,
  active,
  offer: maps,
}: Props): ReactNode {
  const { t } = useTranslation();

  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree names its active row instead.
    <div
      id={id}
      role="treeitem"
      aria-level={row.depth + 1}
      aria-expanded={isBranch(row) ? row.open : undefined}
      aria-selected={active}
      data-pointer={row.pointer}
      className={clsx("node", { maps })}
      style={{ top, paddingLeft: row.depth * INDENT }}
    >
      <span className={isBranch(row) ? "node-toggle" : "node-leaf"}>
        {isBranch(row) && <ChevronRight />}
      </span>
      <span className={clsx("grow truncate", { struck: row.hidden && !leaks })}>
        <NodeText row={row} />
      </span>
      {leaks && (
        <span className="node-target tone-error">
          <Eye aria-label={t("leaks.toModel")} />
          <span className="truncate">{row.mappedTo}</span>
        </span>
      )}
      {!leaks && (row.mappedTo !== null || row.hidden) && (
        <span className={clsx("node-target", row.hidden ? "soft" : "tone-model")}>
          {row.hidden ? <EyeOff aria-label={t("trace.hiddenFromModel")} /> : <ArrowRight />}
          <span className="truncate">{row.mappedTo}</span>
        </span>
      )}
      {maps && (
        <span className="node-offer">
          <Plus />
          {t(`trace.maps.${maps}`)}
        </span>
      )}
    </div>
  );
});

function NodeText({ row: { kind, key, text, count, open } }: { row: TreeRow }): ReactNode {
  const { t } = useTranslation();
  const name = <span className="token-key">{key || "$"}</span>;
  switch (kind) {
    case "more":
      return <span className="token-string">{t("trace.more", { count })}</span>;
    case "array":
      return (
        <>
          {name}: <span className="faint">{t("trace.items", { count })}</span>
        </>
      );
    case "object":
      if (open && count > 0) return name;
      return (
        <>
          {name}: <span className="faint">{t("trace.fields", { count })}</span>
        </>
      );
    default:
      return (
        <>
          {name}:{" "}
          <span className={kind === "string" ? "token-string" : "token-literal"}>{text}</span>
        </>
      );
  }
}
