import { expect, it } from "vitest";
import { condense } from "./condense";

const indent = (value: unknown): string => JSON.stringify(value, null, 2);

it("gives each short record one line, and leaves its strings alone", () => {
  expect(condense(indent({ items: [{ a: "{  [", b: 1 }, { a: "x\n  y" }] })).split("\n")).toEqual([
    "{",
    '  "items": [',
    '    { "a": "{  [", "b": 1 },',
    '    { "a": "x\\n  y" }',
    "  ]",
    "}",
  ]);
});

it.each([indent({ text: "long ".repeat(20) }), '{\n  "cut": [\n    1,'])(
  "keeps %j as it is",
  (json) => {
    expect(condense(json)).toBe(json);
  },
);
