/** A time zone as people know it: `America/New_York` is "New York". None is UTC. */
export function cityOf(timeZone: string): string {
  return timeZone.split("/").at(-1)?.replaceAll("_", " ") || "UTC";
}
