import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FunctionForm, Problem } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Badge, Failure } from "../../shared/controls/Notice";
import type { FormDraft } from "../../shared/drafts/useDraft";
import { ViewSwitch } from "../../shared/editor/parts";
import { Group } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { JsonField } from "../../shared/form/JsonField";
import { orElse } from "../../shared/state/binding";
import { SchemaFields } from "./SchemaFields";

interface Props {
  draft: FormDraft<FunctionForm>;
  problems: Problem[];
}

/** The parameters, as a table of fields or as JSON Schema text. */
export function SchemaEditor({ draft: { form, changeView }, problems }: Props): ReactNode {
  const { t } = useTranslation();
  const switchView = useTask(
    (form: FunctionForm) => call("switch_schema_view", { form }),
    changeView,
  );
  const json = form.value.fields === null;
  const valid = !problems.some(
    ({ severity, field }) => severity === "error" && /^(parameters|fields)/.test(field),
  );

  return (
    <Group
      label={t("function.schema")}
      aside={
        <>
          {valid && (
            <Badge tone="ok" icon={Check}>
              {t("function.valid")}
            </Badge>
          )}
          <ViewSwitch
            label={t("function.schemaView")}
            json={json}
            onSwitch={() => switchView.mutate(form.value)}
          />
        </>
      }
    >
      <div className="stack tight">
        {switchView.variables === form.value && <Failure message={switchView.error} />}
        {json ? (
          <JsonField label={t("function.schemaJson")} bind={form.at("parameters")} />
        ) : (
          <>
            <SchemaFields bind={orElse(form.at("fields"), [])} />
            <FieldProblems path="parameters" />
          </>
        )}
      </div>
    </Group>
  );
}
