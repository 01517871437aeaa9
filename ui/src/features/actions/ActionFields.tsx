import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm, Method } from "../../generated/bindings";
import { optionsOf } from "../../shared/controls/Select";
import { AreaField, SelectField, TextField } from "../../shared/form/Field";
import type { Binding } from "../../shared/state/binding";
import { type CurlPaste, PasteOutcome } from "../import";

const METHODS: Method[] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

interface Props {
  form: Binding<ActionForm>;
  baseUrl: string;
  /** The id that the action gets while its own is empty. */
  id: string | undefined;
  paste: CurlPaste;
}

export function ActionFields({ form, baseUrl, id, paste }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div className="columns">
        <TextField
          label={t("common.name")}
          bind={form.at("name")}
          autoFocus={form.value.name === ""}
        />
        <TextField
          mono
          label={t("editor.id")}
          title={t("editor.idHint")}
          placeholder={id}
          bind={form.at("id")}
        />
      </div>
      <div className="columns action-target">
        <SelectField
          mono
          label={t("actions.method")}
          bind={form.at("method")}
          options={optionsOf(METHODS)}
        />
        <TextField
          mono
          className="action-path"
          label={t("actions.path")}
          hint={t("actions.pathHint")}
          prefix={
            baseUrl && <span className="truncate">{baseUrl.replace(/^https?:\/\//, "")}</span>
          }
          placeholder={t("import.pathOrCurl")}
          bind={form.at("path")}
          completes="request"
          onPaste={paste.onPaste}
        />
      </div>
      <PasteOutcome paste={paste} />
      <AreaField
        label={t("common.description")}
        hint={t("function.descriptionHint")}
        bind={form.at("description")}
      />
    </>
  );
}
