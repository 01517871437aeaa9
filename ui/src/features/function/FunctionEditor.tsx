import { Braces, CircleQuestionMark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { FunctionForm } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { EditedTool } from "../../shared/completion/EditedTool";
import { Button } from "../../shared/controls/Button";
import { type EditorProps, Opened } from "../../shared/drafts/Opened";
import { useDraft } from "../../shared/drafts/useDraft";
import { useEditGuard } from "../../shared/drafts/useEditGuard";
import { EditorModal } from "../../shared/editor/EditorModal";
import { FormPane, TimeoutField } from "../../shared/editor/parts";
import { AreaField, TextField } from "../../shared/form/Field";
import { FormProblems } from "../../shared/form/FormProblems";
import { Panes } from "../../shared/panes/Panes";
import { SentenceCases } from "../conditions";
import { HeadersField } from "../credentials";
import { FunctionSafeguards, GatewayFold, useGatewayFold } from "../gateway-keys";
import { Guide } from "../guide";
import { PasteOutcome, useCurlPaste } from "../import";
import { ResponseFields, useRowChanges } from "../mapping";
import { ModeSwitch, SavedResponses } from "../responses";
import { TestPane, useToolTest } from "../test-pane";
import { CredentialField } from "./CredentialField";
import { SchemaEditor } from "./SchemaEditor";
import "./function.css";

export function FunctionEditor({
  name,
  onClose,
}: {
  name: string | null;
  onClose: () => void;
}): ReactNode {
  return <Opened editor={{ kind: "function", name }} view={Editor} onClose={onClose} />;
}

function Editor({ opened, onClose }: EditorProps<FunctionForm>): ReactNode {
  const { t } = useTranslation();
  const draft = useDraft(opened);
  const { form } = draft;
  const test = useToolTest({ kind: "function", form: form.value });
  const guard = useEditGuard({
    opened,
    edits: { kind: "function", form: form.value },
    dirty: draft.dirty,
    onSaved: onClose,
  });
  const paste = useCurlPaste(
    (text) => call("paste_into_function", { text, form: form.value }),
    (pasted) => form.set(pasted.form),
  );
  const { mappings, mustComeFromCaller, onlyIfCallerAsks, keepFullResponse } = form.value;
  const gateway = useGatewayFold(
    test,
    form,
    mappings.length + mustComeFromCaller.length > 0 || onlyIfCallerAsks || !keepFullResponse,
  );
  const rows = useRowChanges(test, form, () => gateway.open.set(true));
  const [guide, setGuide] = useState(false);

  return (
    <EditorModal
      size="full"
      icon={Braces}
      title={t("function.title")}
      subtitle={form.value.name}
      aside={
        <>
          <ModeSwitch named />
          <Button size="m" icon={CircleQuestionMark} onClick={() => setGuide(true)}>
            {t("guide.title")}
          </Button>
        </>
      }
      guard={guard}
      onClose={onClose}
    >
      <FormProblems
        draft={draft}
        problems={test.problems}
        attempted={test.attempted || !guard.save.isIdle}
      >
        <EditedTool test={test.id} draft={test.draft}>
          <Panes name="function-panes">
            <FormPane>
              <TextField
                mono
                label={t("common.name")}
                hint={t("function.nameHint")}
                bind={form.at("name")}
                autoFocus={form.value.original === null}
              />
              <AreaField
                label={t("common.description")}
                hint={t("function.descriptionHint")}
                rows={2}
                bind={form.at("description")}
              />
              <TextField
                mono
                label={t("function.endpoint")}
                prefix={<span className="method">POST</span>}
                placeholder={t("import.urlOrCurl")}
                bind={form.at("endpointUrl")}
                completes="environment"
                onPaste={paste.onPaste}
              />
              <PasteOutcome paste={paste} />
              {form.value.endpointUrl.trim() === "" && (
                <div className="template stack tight">
                  <AreaField
                    label={t("function.template")}
                    hint={t("function.templateHint", { syntax: "{{argument}}" })}
                    bind={form.at("template")}
                    completes="template"
                  />
                  <p className="caption">{t("function.templateOnly")}</p>
                </div>
              )}
              <SchemaEditor draft={draft} problems={test.problems} />
              <CredentialField bind={form.at("credential")} />
              <HeadersField bind={form.at("headers")} />
              <TimeoutField bind={form.at("timeoutSeconds")} />
              <SentenceCases form={form} />
              <GatewayFold
                state={gateway}
                form={form}
                headers={form.at("headers")}
                hasAnswer={Boolean(test.trace?.tree.length)}
              >
                <FunctionSafeguards
                  form={form}
                  parameters={test.report?.arguments.map(({ name }) => name) ?? []}
                />
                <ResponseFields
                  form={form}
                  outputVariable={null}
                  trace={test.trace}
                  mapped={rows.mapped}
                />
              </GatewayFold>
              <SavedResponses
                draft={test.draft}
                input={test.input.value}
                form={form}
                onHide={rows.onHide}
                onFix={rows.onFix}
              />
            </FormPane>
            <TestPane test={test} form={form} rows={rows} onPick={gateway.onPick} />
          </Panes>
        </EditedTool>
      </FormProblems>
      {guide && <Guide form={form} onClose={() => setGuide(false)} />}
    </EditorModal>
  );
}
