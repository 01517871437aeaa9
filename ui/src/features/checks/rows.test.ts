import { expect, it } from "vitest";
import type { FieldTest, Test } from "../../generated/bindings";
import { shownRows } from "./rows";

function row(depth: number, container: boolean, test: Test): FieldTest {
  return { pointer: "", label: "", depth, container, test, value: "" };
}

it("hides what is inside a list that has a rule, and nothing beside it", () => {
  const fields = [
    row(0, true, "equals"),
    row(1, true, "type"),
    row(2, true, "equals"),
    row(3, false, "equals"),
    row(1, true, "equals"),
    row(2, false, "contains"),
  ];
  expect(shownRows(fields)).toEqual([0, 1, 4, 5]);
});
