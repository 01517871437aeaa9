import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FunctionForm } from "../../generated/bindings";
import { LabelledCheckbox } from "../../shared/controls/Toggles";
import { Group, SwitchField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { type Binding, onSet } from "../../shared/state/binding";

/** `parameters` are the names in its schema. */
export function FunctionSafeguards({
  form,
  parameters,
}: {
  form: Binding<FunctionForm>;
  parameters: string[];
}): ReactNode {
  const { t } = useTranslation();
  const guarded = form.at("mustComeFromCaller");
  const names = [...new Set([...parameters, ...guarded.value])];
  const tick = (name: string): Binding<boolean> =>
    onSet(guarded.value.includes(name), (on) =>
      guarded.update((all) => (on ? [...all, name] : all.filter((other) => other !== name))),
    );
  return (
    <>
      <SwitchField
        label={t("actions.onlyIfAsked")}
        hint={t("actions.onlyIfAskedHint")}
        bind={form.at("onlyIfCallerAsks")}
      />
      {names.length > 0 && (
        <Group label={t("gatewayKeys.guarded")}>
          <div className="row wrap guarded-names">
            {names.map((name) => (
              <LabelledCheckbox key={name} bind={tick(name)}>
                {name}
              </LabelledCheckbox>
            ))}
          </div>
          <FieldProblems path={guarded.path} />
        </Group>
      )}
    </>
  );
}
