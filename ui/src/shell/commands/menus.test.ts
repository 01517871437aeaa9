import type { TFunction } from "i18next";
import { expect, test } from "vitest";
import { nativeMenus } from "./menus";

function items(mac: boolean): string[] {
  const menus = nativeMenus([], ((key: string) => key) as TFunction, mac);
  return menus.flatMap(({ groups }) => groups.flat().map(({ id }) => id));
}

test("only macOS gets the system's undo and redo", () => {
  expect(items(false)).toEqual(["cut", "copy", "paste", "selectAll"]);
  expect(items(true)).toEqual(["undoTyping", "redoTyping", ...items(false)]);
});
