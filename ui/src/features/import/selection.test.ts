import { describe, expect, it } from "vitest";
import type { ImportRow, ImportStatus, Method } from "../../generated/bindings";
import { filtersOf, firstTicks, shownRows, withTicks } from "./selection";

function row(method: Method, target: string, status: ImportStatus): ImportRow {
  const rest = { reference: "", service: 0, title: "", group: "", changes: [], notes: [] };
  return { method, target, status, conflicts: [], ...rest };
}

const fresh = row("GET", "/orders", "new");
const rows = [fresh, row("POST", "/orders", "changed"), row("GET", "/stock", "unchanged")];

describe("the operations to import", () => {
  it("start with only the new ones ticked, and with none in a long list", () => {
    expect([...firstTicks(rows, false)]).toEqual([0]);
    expect([...firstTicks(rows, true)]).toEqual([0, 2]);
    expect(firstTicks(Array(11).fill(fresh), false).size).toBe(0);
  });

  it("are narrowed by the search, and by status or tick", () => {
    expect(shownRows(rows, [0], "all", new Set())).toEqual([0]);
    expect(shownRows(rows, null, "changed", new Set())).toEqual([1]);
    expect(shownRows(rows, [0, 2], "ticked", new Set([1, 2]))).toEqual([2]);
    expect(filtersOf([fresh])).toEqual(["all", "ticked"]);
  });

  it("keep the ticks that a search hides", () => {
    expect([...withTicks(new Set([2]), [0, 1], true)].sort()).toEqual([0, 1, 2]);
    expect([...withTicks(new Set([0, 2]), [0, 1], false)]).toEqual([2]);
  });
});
