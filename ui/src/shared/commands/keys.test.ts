import { expect, it } from "vitest";
import { accelerator, matchesKeys, type Stroke } from "./keys";

function stroke(key: string, code: string, held: Partial<Stroke> = {}): Stroke {
  return { key, code, ctrlKey: true, metaKey: false, shiftKey: false, altKey: false, ...held };
}

it.each<[string, string, Stroke, boolean]>([
  ["AZERTY's top row", "Mod+2", stroke("é", "Digit2"), true],
  ["AZERTY's top row with Shift", "Mod+2", stroke("2", "Digit2", { shiftKey: true }), true],
  ["AZERTY's Q", "Mod+Q", stroke("q", "KeyA"), true],
  ["AZERTY's A, where QWERTY has Q", "Mod+Q", stroke("a", "KeyQ"), false],
  ["AZERTY's comma", "Mod+,", stroke(",", "KeyM"), true],
  ["AltGr typing a brace", "Mod+4", stroke("{", "Digit4", { altKey: true }), false],
  ["a Cyrillic layout", "Mod+S", stroke("ы", "KeyS"), true],
  ["a Shift too many", "Mod+N", stroke("N", "KeyN", { shiftKey: true }), false],
  ["no modifier", "Mod+S", stroke("s", "KeyS", { ctrlKey: false }), false],
])("%s", (_name, keys, pressed, matches) => {
  expect(matchesKeys(keys, pressed, false)).toBe(matches);
});

it("takes Cmd and not Ctrl on macOS", () => {
  expect(matchesKeys("Mod+K", stroke("k", "KeyK", { ctrlKey: false, metaKey: true }), true)).toBe(
    true,
  );
  expect(matchesKeys("Mod+K", stroke("k", "KeyK"), true)).toBe(false);
});

it("keeps undo from the native menus, which would take it from text fields", () => {
  expect(["Mod+E", "Mod+Z"].map(accelerator)).toEqual(["CmdOrCtrl+E", null]);
});

it("keeps Save and Send from the native menus, which would run them before typing has ended", () => {
  expect(["Mod+S", "Mod+Enter"].map(accelerator)).toEqual([null, null]);
});
