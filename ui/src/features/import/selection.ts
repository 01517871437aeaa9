// A row goes by its index in the plan, which no destination changes.
import type { ImportPlan, ImportRow } from "../../generated/bindings";

/** An agent needs a handful of tools, so a longer list starts with none ticked. */
const FEW = 10;

export type Filter = "all" | "new" | "changed" | "ticked";

function indexesWhere(
  rows: ImportRow[],
  test: (row: ImportRow, index: number) => boolean,
): number[] {
  return rows.flatMap((row, index) => (test(row, index) ? [index] : []));
}

/** Never a changed tool: an import overwrites nothing unasked. */
export function firstTicks(rows: ImportRow[]): ReadonlySet<number> {
  return new Set(rows.length > FEW ? [] : indexesWhere(rows, ({ status }) => status === "new"));
}

export function withTicks(
  ticked: ReadonlySet<number>,
  indexes: number[],
  on: boolean,
): ReadonlySet<number> {
  const next = new Set(ticked);
  for (const index of indexes) on ? next.add(index) : next.delete(index);
  return next;
}

/** A status is offered only when it tells some rows from others. */
export function filtersOf(rows: ImportRow[]): Filter[] {
  const statuses = new Set(rows.map(({ status }) => status));
  const telling = (["new", "changed"] as const).filter((status) => statuses.has(status));
  return ["all", ...(statuses.size > 1 ? telling : []), "ticked"];
}

/** `found` are the rows that the search finds, or null when there is no search. */
export function shownRows(
  rows: ImportRow[],
  found: number[] | null,
  filter: Filter,
  ticked: ReadonlySet<number>,
): number[] {
  const passes = (index: number): boolean =>
    filter === "ticked" ? ticked.has(index) : filter === "all" || filter === rows[index]?.status;
  return (found ?? [...rows.keys()]).filter(passes);
}

/** One operation needs no search, so the typing starts at the name of its new service. */
export function isShort({ rows, services }: ImportPlan): boolean {
  return rows.length === 1 && services[0]?.isNew === true;
}
