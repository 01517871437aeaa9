import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../../shared/controls/Button";
import { useProject } from "../../shared/project/project";
import { hasBegun, type Rehearsal } from "../rehearsal-state";
import { SaveScenario } from "../scenarios";
import { PlayButton, type Playback } from "../voice";

interface Props {
  rehearsal: Rehearsal;
  playback: Playback;
}

export function CallHeader({ rehearsal: { view, busy, press }, playback }: Props): ReactNode {
  const { t } = useTranslation();
  const { language } = useProject();
  const idle = busy || !hasBegun(view.events);
  const about = [
    view.node && t("rehearsal.atNode", { name: view.node }),
    t(`rehearsal.voice.${language}`),
  ];
  return (
    <header className="row">
      <div className="grow">
        <h2 className="truncate" title={view.scenario ?? undefined}>
          {view.scenario ?? t("rehearsal.title")}
        </h2>
        <p className="caption truncate">{about.filter(Boolean).join(" · ")}</p>
      </div>
      <IconButton
        icon={Undo2}
        label={t("rehearsal.undo")}
        disabled={idle}
        onClick={() => press({ kind: "undo" })}
      />
      <SaveScenario view={view} disabled={idle} />
      <PlayButton
        playback={playback}
        label={t("rehearsal.play")}
        disabled={view.events.every(({ kind }) => kind !== "line")}
      />
    </header>
  );
}
