import type { FormEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStudio } from "../app/studio";
import { useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Failure, Note } from "../controls/Notice";
import { optionsOf } from "../controls/Select";
import { onSet, orElse, useBinding } from "../form/binding";
import { Group, SelectField } from "../form/Field";
import type { Theme } from "../generated/bindings";
import { LOCALES } from "../i18n/locale";
import { adoptOverview, useProject } from "../project/project";
import { Page } from "../shell/Page";
import { type Details, DetailsFields } from "./DetailsFields";
import "./settings.css";

const THEMES: Theme[] = ["system", "light", "dark"];

export function SettingsScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t("settings.title")}>
      <InterfaceSettings />
      <ProjectSettings />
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
      <div className="row">
        <Button type="submit" variant="primary" disabled={!edits.value}>
          {t("common.save")}
        </Button>
        {save.isSuccess && !edits.value && <Note tone="ok">{t("settings.saved")}</Note>}
      </div>
    </form>
  );
}
