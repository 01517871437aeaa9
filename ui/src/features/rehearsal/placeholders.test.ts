import { expect, test } from "vitest";
import { placeholders } from "./placeholders";

const upper = (name: string): string => name.toUpperCase();

test("known variables are shown in brackets and read back", () => {
  const template = "{{a}}, {{other}} and {{a}} [sic]";
  const { show, read } = placeholders(["a"], upper, [template]);
  expect(show(template)).toBe("[A], {{other}} and [A] [sic]");
  expect(read(show(template))).toBe(template);
});

test("an ambiguous name keeps its braces", () => {
  const template = "{{a}} {{A}} {{b}} [B]";
  const { show, read } = placeholders(["a", "A", "b"], upper, [template]);
  expect(show(template)).toBe(template);
  expect(read(template)).toBe(template);
});

test("a value keeps its reading", () => {
  const template = '{{a | list("{b}")}} {{a}} {{a | count("no", "one", "#")}}';
  const { show, read } = placeholders(["a"], upper, [template]);
  expect(show(template)).toBe("[A 1] [A] [A 2]");
  expect(read(`Now ${show(template)}`)).toBe(`Now ${template}`);
});
