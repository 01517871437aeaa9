import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ConditionForm, ConditionSubject, ConditionTest } from "../../generated/bindings";
import { RemoveButton } from "../../shared/controls/Button";
import { optionsOf, Select } from "../../shared/controls/Select";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { FieldProblems } from "../../shared/form/FormProblems";
import { Input } from "../../shared/form/Input";
import type { Binding } from "../../shared/state/binding";
import "./conditions.css";

export const BLANK_CONDITION: ConditionForm = {
  subject: "path",
  name: "",
  test: "equals",
  value: "",
  rest: "",
};
const SUBJECTS: ConditionSubject[] = ["path", "variable", "status"];
const TESTS: ConditionTest[] = ["equals", "empty", "present"];

interface Props {
  title: string;
  bind: Binding<ConditionForm>;
  autoFocus: boolean;
  onRemove: () => void;
}

export function ConditionFields({ title, bind, autoFocus, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const cell = useCellLabel(title);
  const { subject, test } = bind.value;
  const hasTest = subject === "path" || subject === "variable";
  const subjects = [...new Set([...SUBJECTS, subject])];
  return (
    <div>
      <div className="condition">
        <Select
          small
          aria-label={cell(t("conditions.subject"))}
          bind={bind.at("subject")}
          options={optionsOf(subjects, (it) => t(`conditions.subject.${it}`))}
        />
        <Input
          small
          mono
          autoFocus={autoFocus}
          aria-label={cell(t(`conditions.subject.${subject}`))}
          bind={bind.at("name")}
          completes={subject === "path" ? "path" : undefined}
        />
        {hasTest ? (
          <Select
            small
            aria-label={cell(t("conditions.test"))}
            bind={bind.at("test")}
            options={optionsOf(TESTS, (it) => t(`conditions.test.${it}`))}
          />
        ) : (
          <span />
        )}
        {hasTest && test === "equals" ? (
          <Input small mono aria-label={cell(t("common.value"))} bind={bind.at("value")} />
        ) : (
          <span />
        )}
        <RemoveButton name={title} onClick={onRemove} />
      </div>
      <FieldProblems path={bind.path} />
    </div>
  );
}
