import { expect, it } from "vitest";
import { tokenize } from "./tokens";

it("tells keys from strings and literals", () => {
  const coloured = tokenize('{"a\\"": "b: 1", "n" : [19.90, null]}')
    .filter(({ kind }) => kind !== "plain")
    .map(({ kind, text }) => `${kind} ${text}`);
  expect(coloured).toEqual([
    'key "a\\""',
    'string "b: 1"',
    'key "n"',
    "literal 19.90",
    "literal null",
  ]);
});

it.each(['{"id":812345678901234567890123}', '{"cut": "in the mid', "<b>not JSON</b>", ""])(
  "keeps every character of %j",
  (json) => {
    expect(
      tokenize(json)
        .map(({ text }) => text)
        .join(""),
    ).toBe(json);
  },
);
