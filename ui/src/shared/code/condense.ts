const WIDTH = 72;

// A JSON string holds no line break, so a line's two ends are always the structure's own.
const INNERMOST = /[[{]\n(?:.*[^[{\n]\n)+? *[\]}]/g;

/** Puts the short objects and arrays of indented JSON on one line each. Only spacing changes. */
export function condense(json: string): string {
  return json.replace(INNERMOST, (block) => {
    const line = block.replace(/\n */g, " ");
    return line.length <= WIDTH ? line : block;
  });
}
