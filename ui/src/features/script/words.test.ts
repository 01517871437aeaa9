import { expect, test } from "vitest";
import { heard, plain, withoutValue, withValue } from "./words";

test("a value goes in at the caret, and its removal joins the texts around it", () => {
  const name = { text: "Awa", value: { name: "first", reading: "", unread: "Awa" } };
  const words = withValue([plain("Merci, .")], 0, 7, name);
  expect([heard(words), words.length]).toEqual(["Merci, Awa.", 3]);
  expect(withoutValue(words, 1)).toEqual([plain("Merci, .")]);
});
