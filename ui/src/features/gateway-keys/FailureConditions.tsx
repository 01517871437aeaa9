import { MousePointerClick, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Note } from "../../shared/controls/Notice";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { Group, SwitchField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { useRows } from "../../shared/form/useRows";
import type { Binding } from "../../shared/state/binding";
import { BLANK_CONDITION, ConditionFields } from "../conditions";

/** `picking` is null while there is no answer to pick from. */
export function FailureConditions({
  form,
  picking,
}: {
  form: SharedKeys;
  picking: Binding<boolean> | null;
}): ReactNode {
  const { t } = useTranslation();
  const list = form.at("failWhen");
  const { rows, add } = useRows(list);
  return (
    <Group
      label={t("gatewayKeys.failWhen")}
      hint={t("gatewayKeys.failWhenHint")}
      aside={
        <>
          {picking && (
            <Button
              variant="link"
              size="s"
              icon={MousePointerClick}
              onClick={() => picking.set(!picking.value)}
            >
              {t(picking.value ? "common.cancel" : "gatewayKeys.pick")}
            </Button>
          )}
          <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK_CONDITION)}>
            {t("gatewayKeys.add")}
          </Button>
        </>
      }
    >
      <div className="stack tight">
        {picking?.value && <Note tone="hint">{t("gatewayKeys.picking")}</Note>}
        {rows.map(({ key, index, bind, fresh, remove }) => (
          <ConditionFields
            key={key}
            title={t("gatewayKeys.numbered", { number: index + 1 })}
            bind={bind}
            autoFocus={fresh}
            onRemove={remove}
          />
        ))}
        {rows.length === 0 && (
          <SwitchField
            label={t("gatewayKeys.neverFails")}
            hint={t("gatewayKeys.neverFailsHint")}
            bind={form.at("neverFails")}
          />
        )}
      </div>
      <FieldProblems whole path={list.path} />
    </Group>
  );
}
