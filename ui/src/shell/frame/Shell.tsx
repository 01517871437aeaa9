import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { TakenSecrets } from "../../features/credentials";
import { EnvironmentPicker } from "../../features/environments";
import { UndoToast } from "../../features/history";
import { ProblemsBar } from "../../features/problems";
import { ModeSwitch } from "../../features/responses";
import type { Message, Overview } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { useFileDrop } from "../../shared/backend/useFileDrop";
import { CommandButton } from "../../shared/commands/CommandButton";
import { Boundary } from "../../shared/controls/Boundary";
import { OverlayBoundary } from "../../shared/controls/OverlayBoundary";
import { onDemand } from "../../shared/controls/onDemand";
import { DiscardPrompt } from "../../shared/drafts/DiscardPrompt";
import { NavigationContext, OverlayContext } from "../../shared/navigation/navigation";
import { ProjectContext, refreshProject } from "../../shared/project/project";
import { Commands } from "../commands/Commands";
import { PaletteButton } from "../commands/Palette";
import { SCREENS } from "../screens/screens";
import { Banner } from "./Banner";
import { KeptDrafts } from "./KeptDrafts";
import { ProjectMenu } from "./ProjectMenu";
import { SideBar } from "./SideBar";
import { useDiskWatch } from "./useDiskWatch";
import { useNavigationState } from "./useNavigationState";
import "./shell.css";

const Overlays = onDemand(async () => (await import("./Overlays")).Overlays);

/** The window around an open project. */
export function Shell({ opened }: { opened: Overview }): ReactNode {
  const { t } = useTranslation();
  const overview = useEngineQuery(
    "overview",
    {},
    { initialData: opened, staleTime: Number.POSITIVE_INFINITY },
  );
  const { navigation, overlay, overlayKey, setOverlay, open, pendingDeparture, cancelDeparture } =
    useNavigationState();
  const { screen } = navigation.place;
  const project = overview.data ?? opened;
  const closeOverlay = (): void => setOverlay(null);
  const [refusal, setRefusal] = useState<Message | null>(null);
  const View = SCREENS[screen].view;

  const [databaseWarning, dismissDatabaseWarning] = useDiskWatch();
  useFileDrop((records) => !overlay && navigation.go({ screen: "goLive", records }));

  return (
    <ProjectContext value={project}>
      <NavigationContext value={navigation}>
        <OverlayContext value={setOverlay}>
          <Commands project={project} open={open} go={navigation.go} leave={navigation.leave}>
            <div className="shell">
              <header className="top-bar row">
                <ProjectMenu onRefusal={setRefusal} />
                <EnvironmentPicker onRefusal={setRefusal} />
                <ModeSwitch />
                <PaletteButton />
                <CommandButton command="export" size="m" icon={Upload} />
              </header>
              <SideBar current={screen} onChange={(screen) => navigation.go({ screen })} />
              <main className="sheet pane">
                <div className="shell-notices stack tight">
                  <Banner
                    tone="error"
                    message={overview.error}
                    lead={t("shell.unreadable")}
                    action={t("shell.readAgain")}
                    onClick={refreshProject}
                  />
                  <Banner
                    tone="error"
                    message={refusal}
                    action={t("common.close")}
                    onClick={() => setRefusal(null)}
                  />
                  <Banner
                    tone="warning"
                    message={databaseWarning}
                    action={t("common.close")}
                    onClick={dismissDatabaseWarning}
                  />
                  <TakenSecrets />
                  {!overlay && <KeptDrafts key={screen} />}
                </div>
                <Boundary key={screen}>
                  <View />
                </Boundary>
                <Boundary>
                  <ProblemsBar />
                </Boundary>
              </main>
            </div>
            <UndoToast hidden={overlay !== null} />
            {overlay && (
              <OverlayBoundary key={overlayKey} onClose={closeOverlay}>
                <Overlays overlay={overlay} onClose={closeOverlay} />
              </OverlayBoundary>
            )}
            {pendingDeparture && (
              <DiscardPrompt onDiscard={pendingDeparture} onClose={cancelDeparture} />
            )}
          </Commands>
        </OverlayContext>
      </NavigationContext>
    </ProjectContext>
  );
}
