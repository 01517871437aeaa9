import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Language } from "../../generated/bindings";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField, TextField } from "../../shared/form/Field";
import type { Binding } from "../../shared/state/binding";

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
