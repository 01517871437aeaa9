import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm, FixedParamForm } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { EditedTool } from "../../shared/completion/EditedTool";
import { Boundary } from "../../shared/controls/Boundary";
import { Fold } from "../../shared/controls/Fold";
import { Failure, Notice } from "../../shared/controls/Notice";
import { useHeldDraft } from "../../shared/drafts/useDraft";
import { FormPane, ViewSwitch } from "../../shared/editor/parts";
import { FormProblems } from "../../shared/form/FormProblems";
import { JsonField } from "../../shared/form/JsonField";
import { Remedies } from "../../shared/form/Remedies";
import { useRows } from "../../shared/form/useRows";
import { useMessage } from "../../shared/i18n/useMessage";
import { orElse, useBinding } from "../../shared/state/binding";
import { SentenceCases } from "../conditions";
import { BodyTemplate, GatewayFold, useGatewayFold } from "../gateway-keys";
import { useCurlPaste } from "../import";
import { ResponseFields, useRowChanges } from "../mapping";
import { SavedResponses } from "../responses";
import { TestPane, useToolTest } from "../test-pane";
import { ActionFields } from "./ActionFields";
import { CallerGuard } from "./CallerGuard";
import { Parameters } from "./Parameters";
import { RequestFields } from "./RequestFields";
import type { ActionDraft, ActionList } from "./useActionList";
import { useFields } from "./useFields";

interface Props {
  service: string;
  baseUrl: string;
  entry: ActionDraft;
  onEdit: ActionList["edit"];
  /** An action that was shown stays mounted, and so keeps its arguments and its answer. */
  shown: boolean;
  saveAttempted: boolean;
}

/** One action's form and its test. */
export function ActionWorkbench({
  service,
  baseUrl,
  entry,
  onEdit,
  shown,
  saveAttempted,
}: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { key } = entry;
  const draft = useHeldDraft(entry, (change) => onEdit(key, change));
  const { form } = draft;
  const action = form.value;
  const test = useToolTest(entry.tool(), shown);
  const advanced = useBinding(action.mappings.length > 0 || !action.keepFullResponse);
  const switchView = useTask(
    (form: ActionForm) => call("switch_action_view", { form }),
    draft.changeView,
  );
  const paste = useCurlPaste(
    (text) => call("paste_into_action", { text, service, form: action }),
    (pasted) => {
      form.set(pasted.form);
      if (pasted.form.headers.length + pasted.form.fixedParams.length > 0) advanced.set(true);
    },
  );
  // Switching says why a text cannot be read.
  const fields = useFields(form, switchView.mutate);
  const rows = useRowChanges(test, fields, () => advanced.set(true));
  const gateway = useGatewayFold(test, fields, action.body !== "");
  const fixed = useRows(form.at("fixedParams"));
  if (!shown) return null;

  function makeFixed(row: FixedParamForm): void {
    fixed.add(row);
    advanced.set(true);
  }

  // In the form, this problem shows as a suggestion with its remedies.
  const suggestion =
    action.json === null
      ? test.problems.find(({ message }) => message.code === "unguarded_write")
      : undefined;
  const question = test.problems.find(({ message }) => message.code === "switches_unknown");
  const problems = test.problems
    .filter((problem) => problem !== suggestion && problem !== question)
    // While the id follows the name, the name is the field to correct.
    .map((problem) =>
      problem.field === "id" && !action.id ? { ...problem, field: "name" } : problem,
    );
  const viewSwitch = (
    <ViewSwitch
      label={t("actions.view")}
      json={action.json !== null}
      onSwitch={() => switchView.mutate(action)}
    />
  );

  return (
    <FormProblems
      draft={{ ...draft, form: fields }}
      problems={problems}
      attempted={test.attempted || saveAttempted}
    >
      <EditedTool test={test.id} draft={test.draft}>
        <FormPane>
          <div className="action-view">{viewSwitch}</div>
          {action.json === null ? (
            <>
              <ActionFields form={form} baseUrl={baseUrl} id={test.report?.id} paste={paste} />
              <Parameters
                bind={form.at("dynamicParams")}
                tested={test.input.value.values}
                onFix={makeFixed}
              />
              {question && (
                <Notice tone="hint">
                  <p>{say(question.message)}</p>
                  <Remedies remedies={question.remedies} />
                </Notice>
              )}
              <CallerGuard form={form} suggestion={suggestion?.message} />
              <Fold title={t("actions.advanced")} open={advanced}>
                <ResponseFields
                  form={form}
                  outputVariable={test.report?.outputVariable}
                  trace={test.trace}
                  mapped={rows.mapped}
                />
                <RequestFields form={form} fixed={fixed} />
              </Fold>
              <SentenceCases form={form} />
              <GatewayFold
                state={gateway}
                form={form}
                headers={form.at("headers")}
                hasAnswer={Boolean(test.trace?.tree.length)}
              >
                <BodyTemplate form={form} draft={test.draft} input={test.input.value} />
              </GatewayFold>
              <SavedResponses
                draft={test.draft}
                input={test.input.value}
                form={form}
                onHide={rows.onHide}
                onFix={rows.onFix}
              />
            </>
          ) : (
            <div className="stack tight">
              <span className="field-label">{t("actions.json")}</span>
              <JsonField label={t("actions.json")} bind={orElse(form.at("json"), "")} />
            </div>
          )}
          {switchView.variables === action && <Failure message={switchView.error} />}
        </FormPane>
        <Boundary>
          <TestPane
            test={test}
            form={fields}
            isJson={action.json !== null}
            rows={rows}
            onPick={gateway.onPick}
          />
        </Boundary>
      </EditedTool>
    </FormProblems>
  );
}
