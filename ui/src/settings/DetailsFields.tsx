import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { optionsOf } from "../controls/Select";
import type { Binding } from "../form/binding";
import { SelectField, TextField } from "../form/Field";
import type { Language } from "../generated/bindings";

export interface Details {
  name: string;
  language: Language;
}

export const LANGUAGES: Language[] = ["en", "fr", "es"];

export function DetailsFields({
  bind,
  autoFocus,
}: {
  bind: Binding<Details>;
  autoFocus?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextField label={t("settings.projectName")} bind={bind.at("name")} autoFocus={autoFocus} />
      <SelectField
        label={t("settings.language")}
        hint={t("settings.languageHint")}
        bind={bind.at("language")}
        options={optionsOf(LANGUAGES, (language) => t(`settings.language.${language}`))}
      />
    </>
  );
}
