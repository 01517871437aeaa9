import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Language } from "../../generated/bindings";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField, TextField } from "../../shared/form/Field";
import type { Binding } from "../../shared/state/binding";

interface Props {
  name: Binding<string>;
  language: Binding<Language>;
  autoFocus?: boolean;
}

export const LANGUAGES: Language[] = ["en", "fr", "es"];

export function DetailsFields({ name, language, autoFocus }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextField label={t("settings.projectName")} bind={name} autoFocus={autoFocus} />
      <SelectField
        label={t("settings.language")}
        hint={t("settings.languageHint")}
        bind={language}
        options={optionsOf(LANGUAGES, (language) => t(`settings.language.${language}`))}
      />
    </>
  );
}
