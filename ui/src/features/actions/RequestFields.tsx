import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm, BodyFormat, FixedParamForm } from "../../generated/bindings";
import { Button, RemoveButton } from "../../shared/controls/Button";
import { Note } from "../../shared/controls/Notice";
import { optionsOf, Select } from "../../shared/controls/Select";
import { Checkbox } from "../../shared/controls/Toggles";
import { NameCell } from "../../shared/editor/ParameterCells";
import { TimeoutField } from "../../shared/editor/parts";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { Group, SelectField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import type { Row, Rows } from "../../shared/form/useRows";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";
import { HeadersField, ValueOrCredential } from "../credentials";
import { useLocations } from "./params";

const BLANK: FixedParamForm = { name: "", in: null, value: "", json: false, rest: "" };
const BODY_FORMATS: BodyFormat[] = ["json", "form"];

interface Props {
  form: Binding<ActionForm>;
  fixed: Rows<FixedParamForm>;
}

/** The parts of the request that the model has no say in. */
export function RequestFields({ form, fixed: { rows, add } }: Props): ReactNode {
  const { t } = useTranslation();
  const { headers, bodyFormat, timeoutSeconds } = form.value;
  const undocumented = useProject().runsOn === "dashboard" && (
    <Note tone="hint">{t("actions.undocumented")}</Note>
  );
  return (
    <>
      <Group
        label={t("actions.fixed")}
        hint={t("actions.fixedHint")}
        aside={
          <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK)}>
            {t("actions.addFixed")}
          </Button>
        }
      >
        {rows.length > 0 && undocumented}
        {rows.length > 0 && (
          <div className="card fixed-parameters">
            <div className="table-head" aria-hidden>
              <span>{t("common.name")}</span>
              <span>{t("common.value")}</span>
              <span>{t("actions.in")}</span>
              <span className="centered">JSON</span>
            </div>
            {rows.map((row) => (
              <FixedRow key={row.key} row={row} />
            ))}
          </div>
        )}
      </Group>
      <div className="stack tight">
        <HeadersField bind={form.at("headers")} />
        {headers.length > 0 && undocumented}
      </div>
      <div className="columns">
        <div className="stack tight">
          <SelectField
            label={t("actions.bodyFormat")}
            bind={form.at("bodyFormat")}
            options={optionsOf(BODY_FORMATS, (format) => t(`actions.body.${format}`))}
          />
          {bodyFormat !== "json" && undocumented}
        </div>
        <div className="stack tight">
          <TimeoutField inherited bind={form.at("timeoutSeconds")} />
          {timeoutSeconds !== "" && undocumented}
        </div>
      </div>
    </>
  );
}

function FixedRow({
  row: { bind, index, fresh, remove },
}: {
  row: Row<FixedParamForm>;
}): ReactNode {
  const { t } = useTranslation();
  const title = t("actions.fixedNumbered", { number: index + 1 });
  const cell = useCellLabel(title);
  const isNamed = bind.value.name !== "";
  return (
    <div className="table-row">
      <div className="table-cells">
        <NameCell of={title} bind={bind.at("name")} fresh={fresh && !isNamed} />
        <ValueOrCredential
          of={title}
          label={cell(t("common.value"))}
          bind={bind}
          completes="request"
          blank={false}
          autoFocus={fresh && isNamed}
        />
        <Select
          small
          aria-label={cell(t("actions.in"))}
          bind={bind.at("in")}
          options={useLocations()}
        />
        {bind.value.credential === undefined ? (
          <Checkbox
            className="centered"
            aria-label={cell(t("actions.isJson"))}
            bind={bind.at("json")}
          />
        ) : (
          <span />
        )}
        <RemoveButton name={title} onClick={remove} />
      </div>
      <FieldProblems path={bind.path} />
    </div>
  );
}
