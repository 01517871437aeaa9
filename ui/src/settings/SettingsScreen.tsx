import type { FormEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStudio } from "../app/studio";
import { useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { Failure } from "../controls/Notice";
import { optionsOf } from "../controls/Select";
import { onSet, orElse, useBinding } from "../form/binding";
import { Group, SelectField } from "../form/Field";
import type { Theme } from "../generated/bindings";
import { LOCALES } from "../i18n/locale";
import { adoptOverview, useProject } from "../project/project";
import { useNavigation } from "../shell/navigation";
import { Page } from "../shell/Page";
import { type Details, DetailsFields } from "./DetailsFields";
import { ModelSettings } from "./ModelSettings";
import { SaveRow } from "./SaveRow";
import { VoiceSettings } from "./VoiceSettings";
import "./settings.css";

const THEMES: Theme[] = ["system", "light", "dark"];

export function SettingsScreen(): ReactNode {
  const { t } = useTranslation();
  const { place } = useNavigation();
  return (
    <Page title={t("settings.title")}>
      <InterfaceSettings />
      <ProjectSettings />
      <VoiceSettings />
      <ModelSettings autoFocus={place.errand === "setUpModel"} />
    </Page>
  );
}

function InterfaceSettings(): ReactNode {
  const { t } = useTranslation();
  const { settings, changeSettings } = useStudio();
  const change = useTask(changeSettings);
  const form = onSet(settings, change.mutate);
  return (
    <section className="settings card stack">
      <h2>{t("settings.interface")}</h2>
      <div className="columns">
        <SelectField
          label={t("settings.locale")}
          bind={form.at("locale")}
          options={[{ value: null, label: t("settings.theme.system") }, ...LOCALES]}
        />
        <SelectField
          label={t("settings.theme")}
          bind={form.at("theme")}
          options={optionsOf(THEMES, (theme) => t(`settings.theme.${theme}`))}
        />
      </div>
      <Failure message={change.error} />
    </section>
  );
}

function ProjectSettings(): ReactNode {
  const { t } = useTranslation();
  const { name, language, path } = useProject();
  const edits = useBinding<Details | null>(null);
  const details = orElse(edits, { name, language });
  const save = useTask(
    () => call("save_project_details", details.value).then(adoptOverview),
    () => edits.set(null),
  );
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    save.mutate();
  };

  return (
    <form className="settings card stack" onSubmit={submit}>
      <h2>{t("settings.project")}</h2>
      <DetailsFields bind={details} />
      <Group label={t("welcome.file")}>
        <p className="mono soft">{path}</p>
      </Group>
      <Failure message={save.error} />
      <SaveRow dirty={edits.value !== null} saved={save.isSuccess} />
    </form>
  );
}
