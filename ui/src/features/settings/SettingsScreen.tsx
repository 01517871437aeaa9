import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Theme } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { Failure } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField } from "../../shared/form/Field";
import { LOCALES } from "../../shared/i18n/locale";
import { useNavigation } from "../../shared/navigation/navigation";
import { onSet } from "../../shared/state/binding";
import { useStudio } from "../../shared/state/studio";
import { LogSettings } from "./LogSettings";
import { ModelSettings } from "./ModelSettings";
import { NetworkSettings } from "./NetworkSettings";
import { ProjectSettings } from "./ProjectSettings";
import { VoiceSettings } from "./VoiceSettings";
import "./settings.css";

const THEMES: Theme[] = ["system", "light", "dark"];

export function SettingsScreen(): ReactNode {
  const { t } = useTranslation();
  const { place } = useNavigation();
  return (
    <Page title={t("settings.title")}>
      <div className="settings-columns">
        <div className="stack">
          <InterfaceSettings />
          <ProjectSettings />
          <VoiceSettings />
        </div>
        <div className="stack">
          <ModelSettings autoFocus={place.intent === "setUpModel"} />
          <NetworkSettings />
          <LogSettings />
        </div>
      </div>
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
