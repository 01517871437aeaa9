import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../backend/queries";
import { Button } from "../controls/Button";
import { Failure } from "../controls/Notice";
import { DiscardPrompt } from "../editor/DiscardPrompt";
import { EnvironmentPicker } from "../environments/EnvironmentPicker";
import type { Message, Overview } from "../generated/bindings";
import { ProblemsBar } from "../problems/ProblemsBar";
import { ProjectContext, refreshProject } from "../project/project";
import { ModeSwitch } from "../responses/ModeSwitch";
import { NavigationContext, type Overlay, OverlayContext } from "./navigation";
import { Overlays } from "./Overlays";
import { ProjectMenu } from "./ProjectMenu";
import { SideBar } from "./SideBar";
import { SCREENS } from "./screens";
import { useSteering } from "./useSteering";
import "./shell.css";

/** The window around an open project. */
export function Shell({ opened }: { opened: Overview }): ReactNode {
  const { t } = useTranslation();
  const overview = useCommand(
    "overview",
    {},
    { initialData: opened, staleTime: Number.POSITIVE_INFINITY },
  );
  const { navigation, held, release } = useSteering();
  const { screen } = navigation.place;
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const [refusal, setRefusal] = useState<Message | null>(null);
  const View = SCREENS[screen].view;
  const failure = overview.error ?? refusal;

  // The file may have been edited, or another branch checked out, in the meantime.
  useEffect(() => {
    window.addEventListener("focus", refreshProject);
    return () => window.removeEventListener("focus", refreshProject);
  }, []);

  return (
    <ProjectContext value={overview.data ?? opened}>
      <NavigationContext value={navigation}>
        <OverlayContext value={setOverlay}>
          <div className="shell">
            <header className="top-bar row">
              <ProjectMenu onRefusal={setRefusal} />
              <EnvironmentPicker onRefusal={setRefusal} />
              <ModeSwitch />
              <Button
                size="m"
                className="end"
                icon={Upload}
                onClick={() => setOverlay({ kind: "export" })}
              >
                {t("export.title")}
              </Button>
            </header>
            <SideBar current={screen} onChange={(screen) => navigation.go({ screen })} />
            <main className="sheet pane">
              {failure && (
                <div className="shell-failure row">
                  <Failure message={failure} />
                  <Button
                    size="m"
                    onClick={overview.error ? refreshProject : () => setRefusal(null)}
                  >
                    {t(overview.error ? "shell.readAgain" : "common.close")}
                  </Button>
                </div>
              )}
              <View />
              <ProblemsBar />
            </main>
          </div>
          {overlay && <Overlays overlay={overlay} onClose={() => setOverlay(null)} />}
          {held && <DiscardPrompt onDiscard={held} onClose={release} />}
        </OverlayContext>
      </NavigationContext>
    </ProjectContext>
  );
}
