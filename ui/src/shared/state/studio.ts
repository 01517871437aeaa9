import { createContext } from "react";
import type { Overview, Settings } from "../../generated/bindings";
import { useProvided } from "./context";

/** What holds for the whole window, with or without a project. */
export interface Studio {
  settings: Settings;
  changeSettings: (change: Partial<Settings>) => Promise<unknown>;
  /** Where to offer new projects. */
  folder: string;
  /** Shows a project that the engine has just opened, or the welcome screen. */
  show: (project: Overview | null) => void;
}

export const StudioContext = createContext<Studio | null>(null);

export function useStudio(): Studio {
  return useProvided(StudioContext);
}
