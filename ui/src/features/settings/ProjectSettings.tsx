import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ProjectDetails, RunsOn } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { CommandButton } from "../../shared/commands/CommandButton";
import { Failure } from "../../shared/controls/Notice";
import { optionsOf } from "../../shared/controls/Select";
import { Group, SelectField, TextField } from "../../shared/form/Field";
import { cityOf } from "../../shared/i18n/cityOf";
import { useLocale } from "../../shared/i18n/locale";
import { adoptOverview, useProject } from "../../shared/project/project";
import { type Binding, onSet } from "../../shared/state/binding";
import { DetailsFields } from "./DetailsFields";
import { SettingsCard } from "./SettingsCard";

const PLACES: RunsOn[] = ["dashboard", "gateway", "vapi", "retell", "elevenlabs"];

const ANSWERS = ["yes", "no"] as const;

/** Saving trims each word, so a space that was just typed stays until then. */
function asText(words: Binding<string[]>): Binding<string> {
  return onSet(words.value.join(","), (text) => words.set(text === "" ? [] : text.split(",")));
}

export function ProjectSettings(): ReactNode {
  const { t } = useTranslation();
  const { name, language, runsOn, timeZone, region, callerWords, path } = useProject();
  return (
    <SettingsCard<ProjectDetails>
      title={t("settings.project")}
      stored={{ name, language, runsOn, timeZone, region, callerWords }}
      save={(details) => call("save_project_details", { details }).then(adoptOverview)}
      aside={<CommandButton command="history" />}
    >
      {(details) => (
        <>
          <DetailsFields name={details.at("name")} language={details.at("language")} />
          <RunsOnField bind={details.at("runsOn")} />
          <PlaceFields timeZone={details.at("timeZone")} region={details.at("region")} />
          <div className="columns">
            {ANSWERS.map((answer) => (
              <TextField
                key={answer}
                label={t(`settings.words.${answer}`)}
                hint={t("settings.wordsHint")}
                bind={asText(details.at("callerWords").at(answer))}
              />
            ))}
          </div>
          <Group label={t("welcome.file")}>
            <p className="mono soft">{path}</p>
          </Group>
        </>
      )}
    </SettingsCard>
  );
}

function RunsOnField({ bind }: { bind: Binding<RunsOn> }): ReactNode {
  const { t } = useTranslation();
  const kind = bind.value === "dashboard" || bind.value === "gateway" ? bind.value : "platform";
  return (
    <div className="stack tight">
      <SelectField
        label={t("settings.runsOn")}
        bind={bind}
        options={optionsOf(PLACES, (place) => t(`settings.runsOn.${place}`))}
      />
      <p className="caption" aria-live="polite">
        {t(`settings.runsOnText.${kind}`)}
      </p>
    </div>
  );
}

function PlaceFields({
  timeZone,
  region,
}: Record<"timeZone" | "region", Binding<string>>): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const { data, error } = useEngineQuery("place_choices", {});
  const countries = new Intl.DisplayNames(locale, { type: "region" });
  // The city comes first, since that is what people type to find their zone.
  const zones = (data?.timeZones ?? [])
    .filter((zone) => zone !== "UTC")
    .map((zone) => ({ value: zone, label: cityOf(zone), detail: zone }));
  const regions = optionsOf(data?.regions ?? [], (code) => countries.of(code) ?? code);
  const { compare } = new Intl.Collator(locale);
  const byLabel = (a: { label: string }, b: { label: string }): number => compare(a.label, b.label);
  return (
    <div className="stack tight">
      <div className="columns">
        <SelectField
          label={t("settings.timeZone")}
          bind={timeZone}
          options={[{ value: "", label: cityOf("") }, ...zones.toSorted(byLabel)]}
        />
        <SelectField
          label={t("settings.region")}
          bind={region}
          options={[{ value: "", label: t("settings.noRegion") }, ...regions.toSorted(byLabel)]}
        />
      </div>
      <p className="caption">{t("settings.placeText")}</p>
      <Failure message={error} />
    </div>
  );
}
