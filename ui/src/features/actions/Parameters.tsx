import { ChevronDown, ChevronUp, Plus } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { FixedParamForm, ParamForm } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button, IconButton, RemoveButton } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { optionsOf, Select } from "../../shared/controls/Select";
import { Switch } from "../../shared/controls/Toggles";
import { DescriptionCell, NameCell, RequiredCell } from "../../shared/editor/ParameterCells";
import { PARAM_TYPES } from "../../shared/editor/parameters";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { Group } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { type Row, useRows } from "../../shared/form/useRows";
import type { Binding } from "../../shared/state/binding";
import { ParameterDetails } from "./ParameterDetails";
import { BLANK_PARAM } from "./params";

interface Props {
  bind: Binding<ParamForm[]>;
  /** The test pane's arguments. */
  tested: Record<string, string>;
  /** Takes a parameter that the model is no longer to choose. */
  onFix: (row: FixedParamForm) => void;
}

export function Parameters({ bind, tested, onFix }: Props): ReactNode {
  const { t } = useTranslation();
  const { rows, add } = useRows(bind);
  return (
    <Group
      label={t("actions.parameters")}
      aside={
        <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK_PARAM)}>
          {t("editor.addParameter")}
        </Button>
      }
    >
      <div className="card parameters">
        {rows.length === 0 ? (
          <p className="table-empty">{t("editor.noParameters")}</p>
        ) : (
          <div className="table-head" aria-hidden>
            <span>{t("common.name")}</span>
            <span>{t("editor.type")}</span>
            <span className="when-wide">{t("common.description")}</span>
            <span className="centered">{t("editor.required")}</span>
            <span className="centered" title={t("actions.fromCallerHint")}>
              {t("actions.fromCaller")}
            </span>
          </div>
        )}
        {rows.map((row) => (
          <ParameterRow key={row.key} row={row} tested={tested} onFix={onFix} />
        ))}
      </div>
    </Group>
  );
}

function ParameterRow({
  row: { bind, index, fresh, remove },
  tested,
  onFix,
}: { row: Row<ParamForm> } & Omit<Props, "bind">): ReactNode {
  const { t } = useTranslation();
  const title = t("editor.parameter", { number: index + 1 });
  const cell = useCellLabel(title);
  const problems = useId();
  const [open, setOpen] = useState(false);
  const { name } = bind.value;
  const fix = useTask(
    () =>
      call("fixed_from", {
        param: bind.value,
        tested: Object.hasOwn(tested, name) ? (tested[name] ?? "") : "",
      }),
    (row) => {
      remove();
      onFix(row);
    },
  );
  return (
    <div className="table-row">
      <div className="table-cells">
        <NameCell of={title} bind={bind.at("name")} fresh={fresh} />
        <Select
          small
          aria-label={cell(t("editor.type"))}
          bind={bind.at("type")}
          options={optionsOf(PARAM_TYPES)}
        />
        <DescriptionCell of={title} bind={bind.at("description")} />
        <RequiredCell of={title} bind={bind.at("required")} />
        <Switch
          className="centered"
          aria-label={cell(t("actions.fromCaller"))}
          aria-describedby={problems}
          bind={bind.at("mustComeFromCaller")}
        />
        <IconButton
          size="s"
          icon={open ? ChevronUp : ChevronDown}
          label={cell(t("actions.details"))}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
        <RemoveButton name={title} onClick={remove} />
      </div>
      {open && <ParameterDetails title={title} bind={bind} onFix={() => fix.mutate()} />}
      <Failure message={fix.error} />
      <FieldProblems id={problems} path={bind.path} />
    </div>
  );
}
