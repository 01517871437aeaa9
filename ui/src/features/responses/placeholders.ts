/** Shows a message's `{{variables}}` as `[Plain names]`, and reads them back. */
export interface Placeholders {
  show: (template: string) => string;
  read: (shown: string) => string;
}

/** A variable keeps its braces when its plain name could be taken for something else. */
export function placeholders(
  variables: string[],
  plain: (name: string) => string,
  templates: string[],
): Placeholders {
  const all = variables.map((name) => ({ raw: `{{${name}}}`, shown: `[${plain(name)}]` }));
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
