import { useTranslation } from "react-i18next";
import type { ItemName, VersionSummary } from "../../generated/bindings";

export function useItemName(): (item: ItemName) => string {
  const { t } = useTranslation();
  return ({ kind, name, fate }) =>
    t(`history.${fate}`, { item: t(`history.kind.${kind}`, { name }) });
}

/** What a change did, in one line. */
export function useSummary(): (summary: VersionSummary) => string {
  const { t } = useTranslation();
  const name = useItemName();
  return ({ cause, items: [first], count }) => {
    if (!first) return t(cause === "first" ? "history.first" : "history.layoutOnly");
    return count > 1 ? t("history.andMore", { first: name(first), count: count - 1 }) : name(first);
  };
}
