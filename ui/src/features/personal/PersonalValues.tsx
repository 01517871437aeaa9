import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Replacement } from "../../generated/bindings";
import { TickList } from "../../shared/controls/TickList";
import { LabelledCheckbox } from "../../shared/controls/Toggles";
import { Group } from "../../shared/form/Field";
import { type Binding, onSet } from "../../shared/state/binding";
import { PersonalValue } from "./PersonalValue";
import { idsByKind, ticking } from "./selection";
import "./personal.css";

const ROW_HEIGHT = 31;

interface Props {
  found: Replacement[];
  /** The ids of the values that are unticked, and so saved as they are. */
  kept: Binding<string[]>;
}

/** What a live call holds that would be replaced on its way into the project file. */
export function PersonalValues({ found, kept }: Props): ReactNode {
  const { t } = useTranslation();
  const kinds = useMemo(() => idsByKind(found), [found]);
  if (found.length === 0) return null;
  const unticked = new Set(kept.value);
  const tick = (ids: string[]): Binding<boolean> =>
    onSet(
      ids.every((id) => !unticked.has(id)),
      (on) => kept.update((all) => ticking(all, ids, on)),
    );

  return (
    <Group
      label={t("personal.title")}
      hint={t("personal.tally", { count: found.length - unticked.size, total: found.length })}
    >
      <div className="stack tight">
        <p className="text-small soft">{t("personal.text")}</p>
        {/* With one value of each kind, these would repeat the rows. */}
        {kinds.some(([, ids]) => ids.length > 1) && (
          <div className="personal-kinds row wrap">
            {kinds.map(([kind, ids]) => (
              <LabelledCheckbox
                key={kind}
                bind={tick(ids)}
                mixed={new Set(ids.map((id) => unticked.has(id))).size > 1}
              >
                {`${t(`personal.kind.${kind}`)} (${ids.length})`}
              </LabelledCheckbox>
            ))}
          </div>
        )}
        <div className="card personal">
          <div className="table-head" aria-hidden>
            <span />
            <span>{t("personal.kind")}</span>
            <span>{t("common.field")}</span>
            <span>{t("personal.real")}</span>
            <span />
            <span>{t("personal.saved")}</span>
          </div>
          <TickList
            label={t("personal.title")}
            className="personal-rows"
            items={found}
            keyOf={({ id }) => id}
            rowSize={ROW_HEIGHT}
          >
            {(value, current) => (
              <PersonalValue found={value} tick={tick([value.id])} current={current} />
            )}
          </TickList>
        </div>
      </div>
    </Group>
  );
}
