import { createContext } from "react";
import type { ExportTarget, Subject, ToolRow } from "../../generated/bindings";
import { useProvided } from "../state/context";

/** What can open above the screen. A null name or id makes a new one. */
export type Overlay =
  | { kind: "function"; name: string | null }
  | { kind: "service"; id: string | null }
  | { kind: "actions"; service: string; id?: string | null }
  | { kind: "agents"; index?: number }
  | { kind: "comparison"; tool: ToolRow }
  | { kind: "export"; target?: ExportTarget; served?: boolean }
  | {
      kind: "environments" | "import" | "review" | "history" | "createProject" | "openProject";
    };

export const OverlayContext = createContext<((overlay: Overlay | null) => void) | null>(null);

/** Null closes what is open. */
export function useOpen(): (overlay: Overlay | null) => void {
  return useProvided(OverlayContext);
}

export function editorOf(subject: Subject): Overlay {
  return subject.kind === "action" ? { ...subject, kind: "actions" } : subject;
}

export type ScreenName =
  "tools" | "script" | "agents" | "rehearsal" | "goLive" | "calls" | "credentials" | "settings";

/** A screen, and what the user comes there for. */
export interface Place {
  screen: ScreenName;
  /** The position of the node or the scenario to show. */
  item?: number;
  /** What to search the screen for. */
  search?: string;
  /** The files or folders of recorded calls to replay. */
  records?: string[];
  intent?: "runScenarios" | "setUpModel";
}

export interface Navigation {
  place: Place;
  go: (place: Place) => void;
  /** Does something that takes the screen away, after asking if that would lose edits. */
  leave: (depart: () => void) => void;
}

export const NavigationContext = createContext<Navigation | null>(null);

export function useNavigation(): Navigation {
  return useProvided(NavigationContext);
}
