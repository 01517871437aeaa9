/** Shows a message's `{{variables}}` as `[Plain names]`, and reads them back. */
export interface Placeholders {
  show: (template: string) => string;
  read: (shown: string) => string;
}

const WITH_READING = /\{\{[^{}|]+\|(?:"(?:[^"\\]|\\.)*"|[^{}"])*\}\}/g;

/** A variable keeps its braces when its plain name could be taken for something else. */
export function placeholders(
  variables: string[],
  plain: (name: string) => string,
  templates: string[],
): Placeholders {
  const bare = variables.map((name) => ({ raw: `{{${name}}}`, shown: `[${plain(name)}]` }));
  // A value with a reading moves as a whole, under a number of its own.
  const read = [...new Set(templates.join("\n").match(WITH_READING))].map((raw, at) => ({
    raw,
    shown: `[${plain(raw.slice(2, raw.indexOf("|")).trim())} ${at + 1}]`,
  }));
  const all = [...read, ...bare];
  const pairs = all.filter(
    ({ shown }) =>
      all.filter((other) => other.shown === shown).length === 1 &&
      !templates.some((template) => template.includes(shown)),
  );
  return {
    show: (template) =>
      pairs.reduce((text, { raw, shown }) => text.split(raw).join(shown), template),
    read: (typed) => pairs.reduce((text, { raw, shown }) => text.split(shown).join(raw), typed),
  };
}
