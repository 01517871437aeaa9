import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PairForm, Vocabulary } from "../../generated/bindings";
import { RemoveButton } from "../controls/Button";
import { type Binding, onSet } from "../state/binding";
import { Group } from "./Field";
import { FieldProblems } from "./FormProblems";
import { Input } from "./Input";
import { useRows } from "./useRows";

const BLANK: PairForm = { name: "", value: "", rest: "" };

interface Props {
  label: string;
  hint?: string;
  /** What one row is, such as "Header". */
  noun: string;
  /** What the values offer to complete. */
  completes?: Vocabulary;
  bind: Binding<PairForm[]>;
}

/** Names and values. Typing in the blank last row makes it a real one. */
export function PairsField({ label, hint, noun, completes, bind }: Props): ReactNode {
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
                <Input
                  small
                  mono
                  bind={pair.at("value")}
                  completes={completes}
                  placeholder={t("common.value")}
                  aria-label={t("common.valueOf", { row })}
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
