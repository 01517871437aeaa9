import {
  Braces,
  Headset,
  KeyRound,
  List,
  type LucideIcon,
  MessageSquareText,
  Radio,
  ScrollText,
  SlidersHorizontal,
} from "lucide-react";
import type { ComponentType } from "react";
import { Credentials } from "../../features/credentials";
import { SettingsScreen } from "../../features/settings";
import { Tools } from "../../features/tools";
import type { Overview, ScriptTally } from "../../generated/bindings";
import { onDemand } from "../../shared/controls/onDemand";
import type { ScreenName } from "../../shared/navigation/navigation";
import { allTools } from "../../shared/project/subjects";

const CallLog = onDemand(async () => (await import("../../features/calls")).CallLog);
const FlowScreen = onDemand(async () => (await import("../../features/flow")).FlowScreen);
const GoLiveScreen = onDemand(async () => (await import("../../features/go-live")).GoLiveScreen);
const RehearsalScreen = onDemand(
  async () => (await import("../../features/rehearsal")).RehearsalScreen,
);
const ScriptScreen = onDemand(async () => (await import("../../features/script")).ScriptScreen);

interface Screen {
  icon: LucideIcon;
  view: ComponentType;
  count?: (project: Overview, script: ScriptTally) => number;
}

export const SCREENS: Record<ScreenName, Screen> = {
  tools: { icon: Braces, view: Tools, count: (project) => allTools(project).length },
  script: { icon: ScrollText, view: ScriptScreen, count: (_, script) => script.sentences },
  agents: { icon: Headset, view: FlowScreen, count: (project) => project.nodes.length },
  rehearsal: {
    icon: MessageSquareText,
    view: RehearsalScreen,
    count: (project) => project.scenarios.length,
  },
  goLive: { icon: Radio, view: GoLiveScreen },
  calls: { icon: List, view: CallLog },
  credentials: {
    icon: KeyRound,
    view: Credentials,
    count: (project) => project.credentials.length,
  },
  settings: { icon: SlidersHorizontal, view: SettingsScreen },
};
