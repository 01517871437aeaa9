// A row goes by its index in the plan, which no destination changes.
import type { ImportChoices, ImportPlan, ImportRow } from "../../generated/bindings";

/** An agent needs a handful of tools, so a longer list starts with none ticked. */
const FEW = 10;

export type Filter = "all" | "new" | "changed" | "ticked";

/** For each row, the conflicts in which the source's side is taken. */
export type Taken = ReadonlyMap<number, string[]>;

function indexesWhere(
  rows: ImportRow[],
  test: (row: ImportRow, index: number) => boolean,
): number[] {
  return rows.flatMap((row, index) => (test(row, index) ? [index] : []));
}

/** Never a changed tool: an import overwrites nothing unasked. An unchanged one may bring a new secret. */
export function firstTicks(rows: ImportRow[], hasSecret: boolean): ReadonlySet<number> {
  const isWanted = ({ status }: ImportRow): boolean =>
    status === "new" || (hasSecret && status === "unchanged");
  return new Set(rows.length > FEW ? [] : indexesWhere(rows, isWanted));
}

/** Each conflict was on show with the user's side chosen, so leaving it is an answer. */
export function choicesOf(
  ticked: ReadonlySet<number>,
  taken: Taken,
  moved: number[],
): ImportChoices {
  return {
    ticked: [...ticked],
    taken: [...taken].flatMap(([row, fields]) => fields.map((it): [number, string] => [row, it])),
    prefer: "mine",
    moved,
  };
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
