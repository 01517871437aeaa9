import { createContext } from "react";
import { useProvided } from "../app/context";
import type { Subject } from "../generated/bindings";

/** What can open above the screen. A null name or id makes a new one. */
export type Overlay =
  | { kind: "function"; name: string | null }
  | { kind: "service"; id: string | null }
  | { kind: "actions"; service: string; id?: string | null }
  | { kind: "environments" | "export" | "review" | "createProject" | "openProject" };

export const OverlayContext = createContext<((overlay: Overlay) => void) | null>(null);

export function useOpen(): (overlay: Overlay) => void {
  return useProvided(OverlayContext);
}

export function editorOf(subject: Subject): Overlay {
  return subject.kind === "action" ? { ...subject, kind: "actions" } : subject;
}
