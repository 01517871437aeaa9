export interface Token {
  start: number;
  text: string;
  kind: "key" | "string" | "literal" | "plain";
}

const TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|-?\d[\d.eE+-]*|true|false|null/g;

/** Splits JSON text for colouring. Nothing is parsed, so every digit stays as it came. */
export function tokenize(json: string): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  const push = (text: string, kind: Token["kind"]): void => {
    if (text) tokens.push({ start, text, kind });
    start += text.length;
  };
  for (const { 0: match, 1: quoted, 2: colon, index } of json.matchAll(TOKEN)) {
    push(json.slice(start, index), "plain");
    if (quoted) push(quoted, colon ? "key" : "string");
    else push(match, "literal");
  }
  push(json.slice(start), "plain");
  return tokens;
}
