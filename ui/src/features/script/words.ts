import type { ScriptWord } from "../../generated/bindings";

export function plain(text: string): ScriptWord {
  return { text, value: null };
}

export function heard(words: ScriptWord[]): string {
  return words.map(({ text }) => text).join("");
}

/** A text, even an empty one, stands on each side of every value, so that there is always somewhere to type. */
export function withValue(
  words: ScriptWord[],
  at: number,
  offset: number,
  value: ScriptWord,
): ScriptWord[] {
  const text = words[at]?.text ?? "";
  return words.toSpliced(at, 1, plain(text.slice(0, offset)), value, plain(text.slice(offset)));
}

export function withoutValue(words: ScriptWord[], at: number): ScriptWord[] {
  return words.toSpliced(
    at - 1,
    3,
    plain(heard([at - 1, at + 1].flatMap((side) => words[side] ?? []))),
  );
}
