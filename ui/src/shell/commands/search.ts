import { matchSorter, rankings } from "match-sorter";
import type { Entry, Section } from "./entries";

/** Drawing is what takes time, so a long section shows its best and counts the rest. */
const MOST_SHOWN = 30;

export interface Results {
  section: Section;
  entries: Entry[];
  more: number;
}

function plain(text = ""): string {
  return text
    .replace(/[_\s]+/g, " ")
    .replaceAll("’", "'")
    .trim();
}

/** Finds every word, in any order, whatever the case and the accents. The best section comes first. */
export function search(entries: Entry[], query: string): Results[] {
  const keys = (["label", "detail", "alias"] as const).map((key) => ({
    key: (entry: Entry) => plain(entry[key]),
    maxRanking: key === "label" ? rankings.EQUAL : rankings.CONTAINS,
    threshold: key === "label" ? rankings.ACRONYM : rankings.CONTAINS,
  }));
  const found = plain(query)
    .split(" ")
    .filter(Boolean)
    .reduceRight(
      (left, word) => matchSorter(left, word, { keys, baseSort: (a, b) => a.index - b.index }),
      entries,
    );
  return [...new Set(found.map(({ section }) => section))].map((section) => {
    const own = found.filter((entry) => entry.section === section);
    return {
      section,
      entries: own.slice(0, MOST_SHOWN),
      more: Math.max(0, own.length - MOST_SHOWN),
    };
  });
}
