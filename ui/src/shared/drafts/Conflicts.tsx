import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MergeConflict } from "../../generated/bindings";
import { Differences } from "../controls/Differences";

/** The fields that both the user and another program changed. */
export function Conflicts({ conflicts }: { conflicts: MergeConflict[] }): ReactNode {
  const { t } = useTranslation();
  const rows = conflicts.map(({ field, theirs, mine }) => ({ field, before: theirs, after: mine }));
  return (
    <>
      <p>{t("drafts.bothChanged", { count: conflicts.length })}</p>
      <Differences mono before={t("drafts.theirs")} after={t("drafts.mine")} rows={rows} />
    </>
  );
}
