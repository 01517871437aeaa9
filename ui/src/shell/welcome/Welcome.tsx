import { FolderOpen, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { STAGES, StageNumber } from "../../features/trace";
import type { Example, Locale, Message } from "../../generated/bindings";
import logo from "../../shared/assets/icon.svg";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { Segmented } from "../../shared/controls/Toggles";
import { LOCALES, useLocale } from "../../shared/i18n/locale";
import type { Overlay } from "../../shared/navigation/navigation";
import { useStudio } from "../../shared/state/studio";
import { Commands } from "../commands/Commands";
import { CreateProject, OpenProject } from "./ProjectPrompts";
import { RecentProjects } from "./RecentProjects";
import "./welcome.css";

export function Welcome({ failure }: { failure: Message | null }): ReactNode {
  const { t } = useTranslation();
  const { show, changeSettings } = useStudio();
  const locale = useLocale();
  const otherLocale = locale === "fr" ? "en" : "fr";
  const [prompt, setPrompt] = useState<Overlay["kind"] | null>(null);
  const example = useTask(
    ([example, locale]: [Example, Locale]) => call("open_example", { example, locale }),
    show,
  );
  const translate = useTask((locale: Locale) => changeSettings({ locale }));

  return (
    <Commands
      project={null}
      open={({ kind }) => setPrompt(kind)}
      go={() => {}}
      leave={(depart) => depart()}
    >
      <main className="welcome">
        <div className="stack">
          <header className="row">
            <img src={logo} width={44} height={44} alt="" />
            <div className="grow">
              <h1>Toolbooth</h1>
              <p className="soft">{t("welcome.tagline")}</p>
            </div>
            <Segmented
              label={t("settings.locale")}
              value={locale}
              options={LOCALES}
              onChange={translate.mutate}
            />
          </header>
          <Failure message={example.error ?? translate.error ?? failure} />
          <section className="card welcome-example stack">
            <div className="stack tight">
              <h2>{t("welcome.exampleTitle")}</h2>
              <p className="soft">{t("welcome.exampleText")}</p>
            </div>
            <ol className="welcome-stages">
              {STAGES.map((stage) => (
                <li key={stage}>
                  <StageNumber stage={stage} />
                  <b>{t(`trace.${stage}`)}</b>
                  <span className="caption">{t(`welcome.${stage}`)}</span>
                </li>
              ))}
            </ol>
            <div className="row">
              <Button
                variant="primary"
                disabled={example.isPending}
                onClick={() => example.mutate(["repairShop", locale])}
              >
                {t("welcome.example")}
              </Button>
              <Button
                variant="ghost"
                disabled={example.isPending}
                onClick={() => example.mutate(["repairShop", otherLocale])}
              >
                {t("welcome.otherExample")}
              </Button>
              <Button
                variant="ghost"
                className="end"
                disabled={example.isPending}
                onClick={() => example.mutate(["clinic", locale])}
              >
                {t("welcome.clinic")}
              </Button>
            </div>
          </section>
          <div className="columns">
            <Button icon={Plus} onClick={() => setPrompt("createProject")}>
              {t("welcome.create")}
            </Button>
            <Button icon={FolderOpen} onClick={() => setPrompt("openProject")}>
              {t("welcome.open")}
            </Button>
          </div>
          <RecentProjects />
        </div>
        {prompt === "createProject" && <CreateProject onClose={() => setPrompt(null)} />}
        {prompt === "openProject" && <OpenProject onClose={() => setPrompt(null)} />}
      </main>
    </Commands>
  );
}
