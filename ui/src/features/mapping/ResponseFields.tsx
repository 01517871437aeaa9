import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MappingForm, TraceView } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { Group, SwitchField, TextField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { useRows } from "../../shared/form/useRows";
import { leakingIn } from "../leaks";
import { MappingRow } from "./MappingRow";
import "./mapping.css";

const BLANK: MappingForm = {
  path: "",
  variable: "",
  cleanup: null,
  readAs: "",
  hideFromModel: false,
  list: false,
  items: [],
  rest: "",
};

interface Props {
  form: SharedKeys;
  /** The output variable's name while its field is empty. */
  outputVariable: string | null | undefined;
  trace: TraceView | null;
  /** The row that a click in the answer has just added or extended. */
  mapped: MappingForm | undefined;
}

/** What becomes of a tool's answer. */
export function ResponseFields({ form, outputVariable, trace, mapped }: Props): ReactNode {
  const { t } = useTranslation();
  const { rows, add } = useRows(form.at("mappings"));
  const keep = form.at("keepFullResponse");
  // Just after a row is added or removed, the values on hand are those of other rows.
  const live = trace?.outcome === "ok" && trace.rows.length === rows.length ? trace.rows : [];
  const leaking = leakingIn(trace?.model);

  return (
    <>
      <SwitchField
        label={t("mapping.keep")}
        hint={t(keep.value ? "mapping.keepOn" : "mapping.keepOff")}
        bind={keep}
      />
      {keep.value && (
        <TextField
          small
          mono
          label={t("mapping.output")}
          hint={t("mapping.outputHint")}
          placeholder={outputVariable ?? ""}
          bind={form.at("outputVariable")}
        />
      )}
      <Group
        label={t("mapping.title")}
        hint={rows.length > 0 ? t("mapping.hint") : undefined}
        aside={
          <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK)}>
            {t("mapping.add")}
          </Button>
        }
      >
        <div className="card mappings">
          {rows.length === 0 ? (
            <p className="table-empty">{t("mapping.empty")}</p>
          ) : (
            <div className="table-head" aria-hidden>
              <span>JSONPath</span>
              <span />
              <span>{t("mapping.variable")}</span>
              <span>{t("mapping.cleanup")}</span>
              <span className="centered">{t("mapping.hide")}</span>
              <span className="centered">{t("mapping.list")}</span>
            </div>
          )}
          {rows.map((row) => (
            <MappingRow
              key={row.key}
              row={row}
              live={live[row.index]}
              leaks={leaking.includes(row.bind.value.variable)}
              reveal={row.bind.value === mapped}
            />
          ))}
        </div>
        <FieldProblems whole path={form.at("mappings").path} />
      </Group>
    </>
  );
}
