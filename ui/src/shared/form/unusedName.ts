/** A name to offer: `name` itself, or else with the first number that sets it apart. */
export function unusedName(name: string, taken: string[]): string {
  let offer = name;
  for (let number = 2; taken.some((other) => looksAlike(other, offer)); number++)
    offer = `${name} ${number}`;
  return offer;
}

/** Whether nobody could tell two names apart by their spaces, apostrophes or accents. */
export function looksAlike(one: string, other: string): boolean {
  return asTyped(one) === asTyped(other);
}

/** With no accent, and the spaces and apostrophes of a keyboard. */
export function asTyped(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}
