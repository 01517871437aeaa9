import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { ImportPlan } from "../../generated/bindings";
import { TickList } from "../../shared/controls/TickList";
import { onSet } from "../../shared/state/binding";
import { sharedNotes } from "./notes";
import { Operation } from "./Operation";
import type { Taken } from "./selection";

const ROW_HEIGHT = 55;

interface Props {
  plan: ImportPlan;
  /** Indexes of the plan's rows. */
  shown: number[];
  ticked: ReadonlySet<number>;
  onTick: (index: number, on: boolean) => void;
  taken: Taken;
  onTake: (index: number, fields: string[]) => void;
}

export function OperationList({ plan, shown, ticked, onTick, taken, onTake }: Props): ReactNode {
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
              taken={onSet(taken.get(index) ?? [], (fields) => onTake(index, fields))}
              tick={onSet(ticked.has(index), (on) => onTick(index, on))}
            />
          )
        );
      }}
    </TickList>
  );
}
