import {
  Braces,
  Headset,
  KeyRound,
  List,
  type LucideIcon,
  MessageSquareText,
  SlidersHorizontal,
} from "lucide-react";
import type { ComponentType } from "react";
import { Agents } from "../agents/Agents";
import { CallLog } from "../calls/CallLog";
import { Credentials } from "../credentials/Credentials";
import type { Overview } from "../generated/bindings";
import { allTools } from "../project/subjects";
import { RehearsalScreen } from "../rehearsal/RehearsalScreen";
import { SettingsScreen } from "../settings/SettingsScreen";
import { Tools } from "../tools/Tools";

export type ScreenName = "tools" | "agents" | "rehearsal" | "calls" | "credentials" | "settings";

interface Screen {
  icon: LucideIcon;
  view: ComponentType;
  count?: (project: Overview) => number;
}

export const SCREENS: Record<ScreenName, Screen> = {
  tools: { icon: Braces, view: Tools, count: (project) => allTools(project).length },
  agents: { icon: Headset, view: Agents, count: (project) => project.nodes.length },
  rehearsal: {
    icon: MessageSquareText,
    view: RehearsalScreen,
    count: (project) => project.scenarios.length,
  },
  calls: { icon: List, view: CallLog },
  credentials: {
    icon: KeyRound,
    view: Credentials,
    count: (project) => project.credentials.length,
  },
  settings: { icon: SlidersHorizontal, view: SettingsScreen },
};
