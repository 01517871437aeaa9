import { describe, expect, it } from "vitest";
import { owns, valueAt, withText } from "./paths";

const form = { name: "crm", rows: [{ path: "a" }, { path: "b" }] };

describe("a fix", () => {
  it("replaces the text at its path", () => {
    expect(valueAt(withText(form, "rows.1.path", "$.b"), "rows.1.path")).toBe("$.b");
    expect(withText(form, "name", "shop").name).toBe("shop");
  });

  it.each(["rows.7.path", "rows", ""])("is dropped when %j holds no text", (path) => {
    expect(withText(form, path, "x")).toBe(form);
  });
});

it.each([
  ["name", "name", true],
  ["rows.1", "rows.1.path", true],
  ["rows.1", "rows.10.path", false],
  ["rows.1", "rows.1.items.0.path", false],
  ["name", "", false],
])("%j shows a problem at %j: %j", (path, field, expected) => {
  expect(owns(path, field)).toBe(expected);
});
