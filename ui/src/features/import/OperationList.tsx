import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { ImportPlan } from "../../generated/bindings";
import { TickList } from "../../shared/controls/TickList";
import { onSet } from "../../shared/state/binding";
import { sharedNotes } from "./notes";
import { Operation } from "./Operation";

const ROW_HEIGHT = 55;

interface Props {
  plan: ImportPlan;
  /** Indexes of the plan's rows. */
  shown: number[];
  ticked: ReadonlySet<number>;
  onTick: (index: number, on: boolean) => void;
}

export function OperationList({ plan, shown, ticked, onTick }: Props): ReactNode {
  const { t } = useTranslation();
  const shared = useMemo(() => sharedNotes(plan.rows), [plan]);
  return (
    <TickList
      label={t("import.operations")}
      className="operations"
      items={shown}
      keyOf={(index) => index}
      rowSize={ROW_HEIGHT}
    >
      {(index, current) => {
        const row = plan.rows[index];
        return (
          row && (
            <Operation
              row={row}
              shared={shared}
              current={current}
              tick={onSet(ticked.has(index), (on) => onTick(index, on))}
            />
          )
        );
      }}
    </TickList>
  );
}
