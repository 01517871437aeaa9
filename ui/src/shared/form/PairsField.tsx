import clsx from "clsx";
import type { ComponentType, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PairForm, Vocabulary } from "../../generated/bindings";
import { RemoveButton } from "../controls/Button";
import { type Binding, onSet } from "../state/binding";
import { Group } from "./Field";
import { FieldProblems } from "./FormProblems";
import { Input } from "./Input";
import { useRows } from "./useRows";

const BLANK: PairForm = { name: "", value: "", rest: "" };

export interface ValueProps {
  /** The row's title. */
  of: string;
  label: string;
  bind: Binding<PairForm>;
  completes?: Vocabulary;
  /** The last row, which is not one yet. */
  blank: boolean;
}

interface Props {
  label: string;
  hint?: string;
  /** What one row is, such as "Header". */
  noun: string;
  /** What the values offer to complete. */
  completes?: Vocabulary;
  /** Stands in for the plain field of a value. */
  valueCell?: ComponentType<ValueProps>;
  bind: Binding<PairForm[]>;
}

/** Names and values. Typing in the blank last row makes it a real one. */
export function PairsField({ label, hint, noun, completes, valueCell, bind }: Props): ReactNode {
  const Value = valueCell ?? TypedValue;
  const { t } = useTranslation();
  const { rows, add, nextKey } = useRows(bind);
  // It has the key that it will keep, so the focus stays in it.
  const blank = { key: nextKey, index: rows.length, bind: onSet(BLANK, add), remove: null };

  return (
    <Group label={label} hint={hint}>
      <div className="stack tight">
        {[...rows, blank].map(({ key, index, bind: pair, remove }) => {
          const row = `${noun} ${index + 1}`;
          return (
            <div key={key}>
              <div className={clsx("pair", { blank: !remove })}>
                <Input
                  small
                  mono
                  bind={pair.at("name")}
                  placeholder={t("common.name")}
                  aria-label={t("common.nameOf", { row })}
                />
                <Value
                  of={row}
                  label={t("common.valueOf", { row })}
                  bind={pair}
                  completes={completes}
                  blank={!remove}
                />
                {remove && <RemoveButton name={row} onClick={remove} />}
              </div>
              <FieldProblems path={pair.path} />
            </div>
          );
        })}
      </div>
    </Group>
  );
}

function TypedValue({ label, bind, completes }: ValueProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Input
      small
      mono
      bind={bind.at("value")}
      completes={completes}
      placeholder={t("common.value")}
      aria-label={label}
    />
  );
}
