import type { FormEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ChatSettings } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { AreaField, TextField } from "../../shared/form/Field";
import { refreshSecrets } from "../../shared/project/project";
import { orElse, useBinding } from "../../shared/state/binding";
import { useStudio } from "../../shared/state/studio";
import { useSecretHint } from "../credentials";
import { SaveRow } from "./SaveRow";

const SAMPLE_FIELDS = JSON.stringify({ reasoning_effort: "none" });

export function ModelSettings({ autoFocus }: { autoFocus: boolean }): ReactNode {
  const { t } = useTranslation();
  const { settings, changeSettings } = useStudio();
  const secretHint = useSecretHint();
  const edits = useBinding<ChatSettings | null>(null);
  const chat = orElse(edits, settings.chat);
  const key = useBinding("");
  const stored = useEngineQuery("model_key", {});
  // A key belongs to one address.
  const source = chat.value.url === settings.chat.url ? stored.data : null;

  const save = useTask(async () => {
    await changeSettings({ chat: chat.value });
    if (key.value) await call("store_model_key", { key: key.value });
    edits.set(null);
    key.set("");
    await refreshSecrets();
  });
  const forget = useTask(() => call("store_model_key", { key: null }), refreshSecrets);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    save.mutate();
  };

  return (
    <form className="settings card stack" aria-label={t("settings.model")} onSubmit={submit}>
      <h2>{t("settings.model")}</h2>
      <p className="text-small soft">{t("settings.modelText")}</p>
      <div className="columns">
        <TextField
          mono
          label={t("settings.modelUrl")}
          placeholder="http://localhost:11434/v1"
          autoFocus={autoFocus}
          bind={chat.at("url")}
        />
        <TextField mono label={t("settings.modelName")} bind={chat.at("model")} />
      </div>
      <TextField
        mono
        type="password"
        label={t("settings.modelKey")}
        hint={
          source ? t(`credentials.source.${source}`) : `${t("common.optional")} · ${secretHint}`
        }
        placeholder={source ? "••••••••••••" : undefined}
        bind={key}
      />
      <AreaField
        mono
        rows={1}
        label={t("settings.modelFields")}
        hint={t("settings.modelFieldsHint")}
        placeholder={SAMPLE_FIELDS}
        bind={chat.at("fields")}
      />
      <Failure message={save.error ?? forget.error ?? stored.error} />
      <SaveRow dirty={edits.value !== null || key.value !== ""} saved={save.isSuccess}>
        {source && <Button onClick={() => forget.mutate()}>{t("settings.forgetKey")}</Button>}
      </SaveRow>
    </form>
  );
}
