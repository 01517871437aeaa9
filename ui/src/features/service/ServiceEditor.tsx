import { Globe } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ServiceForm } from "../../generated/bindings";
import { useEngineQuery, useLastDefined, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { Button } from "../../shared/controls/Button";
import { Fold } from "../../shared/controls/Fold";
import { type EditorProps, Opened } from "../../shared/drafts/Opened";
import { useDraft } from "../../shared/drafts/useDraft";
import { useEditGuard } from "../../shared/drafts/useEditGuard";
import { EditorModal } from "../../shared/editor/EditorModal";
import { FormPane, TimeoutField } from "../../shared/editor/parts";
import { TextField } from "../../shared/form/Field";
import { FormProblems } from "../../shared/form/FormProblems";
import { Panes } from "../../shared/panes/Panes";
import { useProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { HeadersField, SharedSecret } from "../credentials";
import { PasteOutcome, useCurlPaste } from "../import";
import { ModeSwitch } from "../responses";
import { useTestId } from "../test-pane";
import { AuthFields } from "./AuthFields";
import { ConnectionPane } from "./ConnectionPane";
import "./service.css";

export function ServiceEditor({
  id,
  onClose,
}: {
  id: string | null;
  onClose: () => void;
}): ReactNode {
  return <Opened editor={{ kind: "service", id }} view={Editor} onClose={onClose} />;
}

function Editor({ opened, onClose }: EditorProps<ServiceForm>): ReactNode {
  const { t } = useTranslation();
  const draft = useDraft(opened);
  const { form } = draft;
  const report = useLastDefined(
    useEngineQuery("inspect_service", { form: useDebounced(form.value) }).data,
  );

  // The secret stays out of the form, so that only Test and Save ever carry it.
  const typedSecret = useBinding("");
  const secret = (form.value.auth.type !== "none" && typedSecret.value) || null;
  const test = useTestId();
  const { baseUrl, auth, headers } = form.value;
  const settings = [baseUrl, auth, headers, secret];
  const [tested, setTested] = useState(settings);
  const connect = useTask(async (path: string) => {
    setTested(settings);
    const result = await call("test_service", { test, form: form.value, secret, path });
    return { ...result, at: Date.now() };
  });
  const guard = useEditGuard({
    opened,
    edits: { kind: "service", form: form.value },
    dirty: draft.dirty || secret !== null,
    secret,
    onSaved: onClose,
  });
  const saved = useProject().services.find(({ id }) => id === form.value.original);
  const more = useBinding(headers.length > 0);
  const paste = useCurlPaste(
    (text) => call("paste_into_service", { text, form: form.value }),
    (pasted) => {
      form.set(pasted.form);
      if (pasted.form.headers.length > 0) more.set(true);
      // Saving would put what was typed earlier over the command's secret.
      if (pasted.secrets.some(({ state }) => state !== "missing")) typedSecret.set("");
    },
  );

  return (
    <EditorModal
      size="large"
      icon={Globe}
      title={t("service.title")}
      subtitle={form.value.name}
      aside={<ModeSwitch named />}
      guard={guard}
      onClose={onClose}
    >
      <FormProblems
        draft={draft}
        problems={report?.problems ?? []}
        attempted={!connect.isIdle || !guard.save.isIdle}
      >
        <Panes name="service-panes">
          <FormPane>
            <div className="columns service-names">
              <TextField
                label={t("common.name")}
                bind={form.at("name")}
                autoFocus={form.value.original === null}
              />
              <TextField
                label={t("common.description")}
                hint={t("common.optional")}
                bind={form.at("description")}
              />
            </div>
            <TextField
              mono
              label={t("service.baseUrl")}
              hint={t("service.baseUrlHint")}
              placeholder={t("import.urlOrCurl")}
              bind={form.at("baseUrl")}
              completes="environment"
              onPaste={paste.onPaste}
            />
            <PasteOutcome paste={paste} />
            <AuthFields auth={form.at("auth")} secret={typedSecret} paste={paste} />
            {secret !== null && (
              <SharedSecret credential={auth.credential} besides={saved?.name}>
                <div>
                  <Button size="m" onClick={() => form.at("auth").at("credential").set("")}>
                    {t("credentials.useNew")}
                  </Button>
                </div>
              </SharedSecret>
            )}
            <Fold title={t("service.more")} open={more}>
              <TextField
                mono
                label={t("editor.id")}
                hint={t("editor.idHint")}
                placeholder={report?.id}
                bind={form.at("id")}
              />
              <HeadersField bind={form.at("headers")} />
              <TimeoutField bind={form.at("timeoutSeconds")} />
            </Fold>
          </FormPane>
          <ConnectionPane
            test={test}
            oauth={auth.type === "oauth2"}
            connect={connect}
            outdated={settings.some((setting, at) => setting !== tested[at])}
          />
        </Panes>
      </FormProblems>
    </EditorModal>
  );
}
