// A shortcut is written "Mod+Shift+N". Mod is Cmd on macOS and Ctrl elsewhere.

export const IS_MAC: boolean = globalThis.navigator?.userAgent.includes("Mac") ?? false;

export type Stroke = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey"
>;

export function matchesKeys(keys: string, stroke: Stroke, mac = IS_MAC): boolean {
  const parts = keys.split("+");
  const key = parts.at(-1) ?? "";
  const [mod, other] = mac ? [stroke.metaKey, stroke.ctrlKey] : [stroke.ctrlKey, stroke.metaKey];
  // Windows reports AltGr, which types { and @ on AZERTY, as Ctrl+Alt.
  if (mod !== parts.includes("Mod") || other || stroke.altKey) return false;
  // AZERTY has its digits under Shift, so a digit goes by its place on the keyboard.
  if (/^\d$/.test(key)) return stroke.code === `Digit${key}` || stroke.key === key;
  if (stroke.shiftKey !== parts.includes("Shift")) return false;
  // A letter goes by what it types, unless the layout has no Latin letters.
  if (/^(?!\p{Script=Latin})\p{L}$/u.test(stroke.key)) return stroke.code === `Key${key}`;
  return stroke.key.toLowerCase() === key.toLowerCase();
}

/** A text field keeps these for its own undo and redo. */
export function belongsToText(keys: string): boolean {
  return /\+[YZ]$/.test(keys);
}

export function ariaKeys(keys: string): string {
  return keys.replace("Mod", IS_MAC ? "Meta" : "Control");
}

/** These read the form, so they must not overtake the letters that are still on their way to it. */
const AFTER_TYPING = ["Mod+S", "Mod+Enter"];

/** As a native menu takes it. The menu would get the key before a text field does. */
export function accelerator(keys: string | undefined): string | null {
  if (keys && AFTER_TYPING.includes(keys) && !IS_MAC) return null;
  return keys && !belongsToText(keys) ? keys.replace("Mod", "CmdOrCtrl") : null;
}
