import { MousePointerClick, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ConditionForm, ConditionSubject, ConditionTest } from "../../generated/bindings";
import { Button, RemoveButton } from "../../shared/controls/Button";
import { Note } from "../../shared/controls/Notice";
import { optionsOf, Select } from "../../shared/controls/Select";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { Group, SwitchField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { Input } from "../../shared/form/Input";
import { type Row, useRows } from "../../shared/form/useRows";
import type { Binding } from "../../shared/state/binding";

const BLANK: ConditionForm = { subject: "path", name: "", test: "equals", value: "", rest: "" };
const SUBJECTS: ConditionSubject[] = ["path", "variable", "status"];
const TESTS: ConditionTest[] = ["equals", "empty", "present"];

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
          <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK)}>
            {t("gatewayKeys.add")}
          </Button>
        </>
      }
    >
      <div className="stack tight">
        {picking?.value && <Note tone="hint">{t("gatewayKeys.picking")}</Note>}
        {rows.map((row) => (
          <ConditionRow key={row.key} row={row} />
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

function ConditionRow({
  row: { bind, index, fresh, remove },
}: {
  row: Row<ConditionForm>;
}): ReactNode {
  const { t } = useTranslation();
  const title = t("gatewayKeys.numbered", { number: index + 1 });
  const cell = useCellLabel(title);
  const { subject, test } = bind.value;
  const hasTest = subject === "path" || subject === "variable";
  const subjects = [...new Set([...SUBJECTS, subject])];
  return (
    <div>
      <div className="condition">
        <Select
          small
          aria-label={cell(t("gatewayKeys.subject"))}
          bind={bind.at("subject")}
          options={optionsOf(subjects, (it) => t(`gatewayKeys.subject.${it}`))}
        />
        <Input
          small
          mono
          autoFocus={fresh}
          aria-label={cell(t(`gatewayKeys.subject.${subject}`))}
          bind={bind.at("name")}
          completes={subject === "path" ? "path" : undefined}
        />
        {hasTest ? (
          <Select
            small
            aria-label={cell(t("gatewayKeys.test"))}
            bind={bind.at("test")}
            options={optionsOf(TESTS, (it) => t(`gatewayKeys.test.${it}`))}
          />
        ) : (
          <span />
        )}
        {hasTest && test === "equals" ? (
          <Input small mono aria-label={cell(t("common.value"))} bind={bind.at("value")} />
        ) : (
          <span />
        )}
        <RemoveButton name={title} onClick={remove} />
      </div>
      <FieldProblems path={bind.path} />
    </div>
  );
}
