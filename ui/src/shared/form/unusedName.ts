/** A name to offer: `name` itself, or else with the first number that sets it apart. */
export function unusedName(name: string, taken: string[]): string {
  let offer = name;
  for (let number = 2; taken.includes(offer); number++) offer = `${name} ${number}`;
  return offer;
}
