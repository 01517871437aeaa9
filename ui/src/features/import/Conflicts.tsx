import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MergeConflict, Side } from "../../generated/bindings";
import { Differences } from "../../shared/controls/Differences";
import { Segmented } from "../../shared/controls/Toggles";
import type { Binding } from "../../shared/state/binding";

const SIDES: Side[] = ["mine", "theirs"];

interface Props {
  conflicts: MergeConflict[];
  /** The fields in which the source's side is taken. */
  taken: Binding<string[]>;
}

/** Asks for a side in each field that the user and the source both changed. */
export function Conflicts({ conflicts, taken }: Props): ReactNode {
  const { t } = useTranslation();
  const choose = (field: string, side: Side): void =>
    taken.set([
      ...taken.value.filter((other) => other !== field),
      ...(side === "theirs" ? [field] : []),
    ]);
  return conflicts.map(({ field, mine, theirs }) => (
    <div key={field} className="import-conflict stack tight">
      <div className="row">
        <span className="text-small medium grow">{t("import.conflict")}</span>
        <Segmented
          label={t("import.conflictIn", { field })}
          value={taken.value.includes(field) ? "theirs" : "mine"}
          options={SIDES.map((value) => ({ value, label: t(`import.side.${value}`) }))}
          onChange={(side) => choose(field, side)}
        />
      </div>
      <Differences
        mono
        before={t("import.inProject")}
        after={t("import.inSource")}
        rows={[{ field, before: mine, after: theirs }]}
      />
    </div>
  ));
}
