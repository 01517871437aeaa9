import type { FieldTest } from "../../generated/bindings";

/** The positions of the rows to show. A rule on a list or a group stands for all that is inside it. */
export function shownRows(fields: FieldTest[]): number[] {
  let covered = Number.POSITIVE_INFINITY;
  return fields.flatMap(({ depth, container, test }, at) => {
    if (depth > covered) return [];
    covered = container && test !== "equals" ? depth : Number.POSITIVE_INFINITY;
    return [at];
  });
}
