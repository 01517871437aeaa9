import { useTranslation } from "react-i18next";
import type { ScriptLabel, ScriptOffer, ScriptRow, ScriptSection } from "../../generated/bindings";
import { asTyped } from "../../shared/form/unusedName";
import { heard } from "./words";

export const FILTERS = ["all", "toReview", "notes"] as const;
export type Filter = (typeof FILTERS)[number];

/** What the list shows. */
export type Line = { key: string; section: ScriptSection } & (
  | { kind: "title" }
  | { kind: "row"; row: ScriptRow }
  | { kind: "offer"; offer: ScriptOffer }
);

export function useLabel(): (label: ScriptLabel) => string {
  const { t } = useTranslation();
  return (label) => (label.kind === "named" ? label.name : t(`script.label.${label.kind}`));
}

export function passes(row: ScriptRow, filter: Filter): boolean {
  return filter === "all" || (filter === "notes" ? row.note !== "" : !row.isApproved);
}

/** It stays the same while the sentence is reworded. */
export function keyOf({ place }: ScriptRow | ScriptOffer): string {
  return JSON.stringify({ ...place, text: undefined });
}

function folded(text: string): string {
  return asTyped(text).toLowerCase();
}

/** The line that is `edited` shows whatever the search, so that no edit is lost to it. */
export function linesOf(
  sections: ScriptSection[],
  { search, filter, edited }: { search: string; filter: Filter; edited: string | null },
  name: (label: ScriptLabel) => string,
): Line[] {
  const wanted = folded(search);
  return sections.flatMap((section, position): Line[] => {
    const matches = (...texts: string[]): boolean =>
      folded([section.title, ...texts].join(" ")).includes(wanted);
    const rows = section.rows
      .map((row) => ({ kind: "row" as const, key: keyOf(row), section, row }))
      .filter(
        ({ key, row }) =>
          key === edited ||
          (passes(row, filter) && matches(name(row.label), heard(row.words), row.note)),
      );
    const offers = section.offers
      .map((offer) => ({ kind: "offer" as const, key: keyOf(offer), section, offer }))
      .filter(
        ({ key, offer }) =>
          key === edited ||
          (offer.heardInstead !== null && filter !== "notes" && matches(name(offer.label))),
      );
    const isShown = rows.length + offers.length > 0 || (filter === "all" && matches());
    return isShown ? [{ kind: "title", key: String(position), section }, ...rows, ...offers] : [];
  });
}
