import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CheckForm, CheckKind, FieldTest, Test } from "../../generated/bindings";
import { type Option, optionsOf, Select } from "../../shared/controls/Select";
import { SelectField, TextField } from "../../shared/form/Field";
import { Input, TextArea } from "../../shared/form/Input";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { type Binding, onSet } from "../../shared/state/binding";
import { isSentence, OUTCOMES, TYPES } from "./kinds";
import { shownRows } from "./rows";

const INDENT = 14;

/** What a check expects, as sentences to complete: "First name", "contains", "Ami". */
export function CheckFields({ form }: { form: Binding<CheckForm> }): ReactNode {
  const { t } = useTranslation();
  const { id, fields, tests } = form.value;
  const rows = shownRows(fields);
  if (fields.length === 1 && (tests.length <= 1 || id.kind === "outcome")) {
    return <OnlyValue kind={id.kind} bind={form.at("fields").at(0).at("value")} />;
  }
  return (
    <div className="check-fields stack tight">
      {rows.map((at) => (
        <FieldRow
          key={at}
          kind={id.kind}
          tests={tests}
          alone={fields.length === 1 && !fields[0]?.label}
          bind={form.at("fields").at(at)}
        />
      ))}
      <p className="caption">
        {t(
          rows.some((at) => fields[at]?.test === "matches")
            ? "checks.patternHint"
            : "checks.ruleHint",
        )}
      </p>
    </div>
  );
}

/** For a check that offers no choice of rule. */
function OnlyValue({ kind, bind }: { kind: CheckKind; bind: Binding<string> }): ReactNode {
  const { t } = useTranslation();
  switch (kind) {
    case "outcome":
      return (
        <SelectField
          label={t("checks.expectedValue")}
          bind={bind}
          options={optionsOf(OUTCOMES, (outcome) => t(`trace.outcome.${outcome}`))}
        />
      );
    case "maxDurationMs":
      return <TextField label={t("checks.longest")} inputMode="numeric" suffix="ms" bind={bind} />;
    case "modelLacks":
      return <TextField label={t("checks.forbidden")} bind={bind} />;
    default:
      return <TextField label={t("checks.expectedValue")} bind={bind} />;
  }
}

interface RowProps {
  kind: CheckKind;
  tests: Test[];
  /** It is the whole check, so it needs no name of its own. */
  alone: boolean;
  bind: Binding<FieldTest>;
}

function FieldRow({ kind, tests, alone, bind }: RowProps): ReactNode {
  const { t } = useTranslation();
  const plain = usePlainName();
  const field = bind.value;
  const { test, container, depth } = field;
  const name = field.label ? plain(field.label) : t("checks.whole");
  const labelOf = (column: string): string =>
    alone ? column : t("common.cellOf", { row: name, column });

  // Each type is a rule of its own here. It takes the value's place, so the value is kept for the way back.
  const [kept, keep] = useState("");
  const rules = tests.flatMap((test): Option<string>[] =>
    test === "type"
      ? optionsOf(TYPES, (type) => t(`checks.type.${type}`))
      : [
          {
            value: test,
            label: t(container && test === "equals" ? "checks.test.holds" : `checks.test.${test}`),
          },
        ],
  );
  function choose(rule: string): void {
    const value = test === "type" ? kept : field.value;
    const next = tests.find((test) => test === rule);
    keep(value);
    bind.set(next ? { ...field, test: next, value } : { ...field, test: "type", value: rule });
  }

  const value = { "aria-label": labelOf(t("checks.expectedValue")), bind: bind.at("value") };
  const takesValue = test !== "type" && !(container && test === "equals");
  return (
    <div className="check-field" data-alone={alone}>
      {!alone && (
        <span className="truncate" title={name} style={{ paddingLeft: depth * INDENT }}>
          {name}
        </span>
      )}
      <Select
        aria-label={labelOf(t("checks.rule"))}
        bind={onSet(test === "type" ? field.value : test, choose)}
        options={rules}
      />
      {takesValue &&
        (isSentence(kind) || field.value.includes("\n") ? (
          <TextArea
            placeholder={isSentence(kind) && test === "equals" ? t("checks.silent") : undefined}
            {...value}
          />
        ) : (
          <Input mono={test === "matches"} {...value} />
        ))}
    </div>
  );
}
