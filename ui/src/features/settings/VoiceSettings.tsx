import type { FormEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Language, VoiceSettings as Voice, VoiceEngine } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { Failure } from "../../shared/controls/Notice";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField } from "../../shared/form/Field";
import { PathField } from "../../shared/form/PathField";
import { useProject } from "../../shared/project/project";
import { entry, orElse, useBinding } from "../../shared/state/binding";
import { useStudio } from "../../shared/state/studio";
import { PlayButton, PlayFailure, usePlayback } from "../voice";
import { LANGUAGES } from "./DetailsFields";
import { SaveRow } from "./SaveRow";

const ENGINES: VoiceEngine[] = ["automatic", "espeak", "piper"];

/** In the callers' language, whatever the interface's. */
const SAMPLES: Record<Language, string> = {
  en: "Hello, how can I help you today?",
  fr: "Bonjour, que puis-je faire pour vous ?",
  es: "Hola, ¿en qué puedo ayudarle?",
};

export function VoiceSettings(): ReactNode {
  const { t } = useTranslation();
  const { settings, changeSettings } = useStudio();
  const playback = usePlayback([{ text: SAMPLES[useProject().language], role: "agent" }]);
  const edits = useBinding<Voice | null>(null);
  const voice = orElse(edits, settings.voice);
  const save = useTask(
    () => changeSettings({ voice: voice.value }),
    () => edits.set(null),
  );
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    save.mutate();
  };
  // The engine speaks with the settings that are saved.
  const tryOut = (): void =>
    edits.value ? save.mutate(undefined, { onSuccess: playback.toggle }) : playback.toggle();

  return (
    <form className="settings card stack" aria-label={t("settings.voice")} onSubmit={submit}>
      <h2>{t("settings.voice")}</h2>
      <p className="text-small soft">{t("voice.differs")}</p>
      <SelectField
        label={t("settings.engine")}
        hint={t(`settings.engineHint.${voice.value.engine}`)}
        bind={voice.at("engine")}
        options={optionsOf(ENGINES, (engine) => t(`settings.engine.${engine}`))}
      />
      {voice.value.engine === "piper" && (
        <>
          <PathField
            kind="file"
            label={t("settings.piper")}
            hint={t("settings.piperHint")}
            bind={voice.at("piperProgram")}
          />
          {LANGUAGES.map((language) => (
            <PathField
              key={language}
              kind="voice"
              label={t(`settings.piperVoice.${language}`)}
              hint={t("settings.piperVoiceHint")}
              bind={entry(voice.at("piperVoices"), language)}
            />
          ))}
        </>
      )}
      <Failure message={save.error} />
      <PlayFailure playback={playback} />
      <SaveRow dirty={edits.value !== null} saved={save.isSuccess}>
        <PlayButton playback={playback} label={t("settings.tryVoice")} onClick={tryOut} />
      </SaveRow>
    </form>
  );
}
