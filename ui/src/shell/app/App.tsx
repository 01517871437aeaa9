import { type ReactNode, useState } from "react";
import { VaultQuestions } from "../../features/credentials";
import type { Overview, Startup } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { forgetProject } from "../../shared/project/project";
import { type Studio, StudioContext } from "../../shared/state/studio";
import { Shell } from "../frame/Shell";
import { Welcome } from "../welcome/Welcome";
import { useAppearance } from "./appearance";
import { useCloseGuard } from "./useCloseGuard";

export function App({ startup }: { startup: Startup }): ReactNode {
  const [settings, setSettings] = useState(startup.settings);
  const [view, setView] = useState({ project: startup.project, failure: startup.failure, key: 0 });
  useAppearance(settings);
  useCloseGuard();

  const studio: Studio = {
    settings,
    folder: startup.folder,
    changeSettings(change) {
      const next = { ...settings, ...change };
      setSettings(next);
      return call("save_settings", { settings: next }).then(setSettings, (refusal) => {
        setSettings(settings);
        throw refusal;
      });
    },
    show(project: Overview | null) {
      forgetProject();
      setView(({ key }) => ({ project, failure: null, key: key + 1 }));
    },
  };

  return (
    <StudioContext value={studio}>
      {view.project ? (
        <Shell key={view.key} opened={view.project} />
      ) : (
        <Welcome failure={view.failure} />
      )}
      <VaultQuestions />
    </StudioContext>
  );
}
