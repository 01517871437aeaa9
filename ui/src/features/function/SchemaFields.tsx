import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ParamType, SchemaField } from "../../generated/bindings";
import { Button, RemoveButton } from "../../shared/controls/Button";
import { type Option, optionsOf, Select } from "../../shared/controls/Select";
import { DescriptionCell, NameCell, RequiredCell } from "../../shared/editor/ParameterCells";
import { PARAM_TYPES } from "../../shared/editor/parameters";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { Choices } from "../../shared/form/Choices";
import { FieldProblems } from "../../shared/form/FormProblems";
import { type Row, useRows } from "../../shared/form/useRows";
import { type Binding, onSet } from "../../shared/state/binding";

const BLANK: SchemaField = {
  name: "",
  type: "string",
  description: "",
  required: true,
  choices: [],
  rest: "",
};

/** An enum is a string with choices. Null is a schema that only the JSON view can show. */
type Kind = ParamType | "enum" | null;

export function SchemaFields({ bind }: { bind: Binding<SchemaField[]> }): ReactNode {
  const { t } = useTranslation();
  const { rows, add } = useRows(bind);
  return (
    <div className="card schema-fields">
      {rows.length === 0 ? (
        <p className="table-empty">{t("editor.noParameters")}</p>
      ) : (
        <div className="table-head" aria-hidden>
          <span>{t("common.name")}</span>
          <span>{t("editor.type")}</span>
          <span className="when-wide">{t("common.description")}</span>
          <span className="centered">{t("editor.required")}</span>
        </div>
      )}
      {rows.map((row) => (
        <FieldRow key={row.key} row={row} />
      ))}
      <div className="table-row">
        <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK)}>
          {t("editor.addParameter")}
        </Button>
      </div>
    </div>
  );
}

function FieldRow({ row: { bind, index, fresh, remove } }: { row: Row<SchemaField> }): ReactNode {
  const { t } = useTranslation();
  const title = t("editor.parameter", { number: index + 1 });
  const cell = useCellLabel(title);
  const { type, choices } = bind.value;
  // An enum that has no value yet looks like any string in the form.
  const [wantsChoices, setWantsChoices] = useState(false);
  const hasChoices = wantsChoices || choices.length > 0;

  const kinds: Option<Kind>[] = optionsOf<ParamType | "enum">([...PARAM_TYPES, "enum"]);
  if (type === null) kinds.push({ value: null, label: t("function.customType") });
  const kind = onSet<Kind>(type === "string" && hasChoices ? "enum" : type, (chosen) => {
    setWantsChoices(chosen === "enum");
    bind.update((field) =>
      chosen === "enum" ? { ...field, type: "string" } : { ...field, type: chosen, choices: [] },
    );
  });

  return (
    <div className="table-row">
      <div className="table-cells">
        <NameCell of={title} bind={bind.at("name")} fresh={fresh} />
        <Select small aria-label={cell(t("editor.type"))} bind={kind} options={kinds} />
        <DescriptionCell of={title} bind={bind.at("description")} />
        <RequiredCell of={title} bind={bind.at("required")} />
        <RemoveButton name={title} onClick={remove} />
        {hasChoices && (
          <>
            <span className="caption choices-label">{t("editor.choices")}</span>
            <Choices of={title} bind={bind.at("choices")} />
          </>
        )}
      </div>
      <FieldProblems path={bind.path} />
    </div>
  );
}
