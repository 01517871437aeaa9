import { useProject } from "../../shared/project/project";

export type Wording = "exact" | "guide" | "byNode";

/** How a tool's sentence reaches the caller, where the tools run. */
export function useWording(holdsHidden: boolean): Wording {
  const { runsOn } = useProject();
  if (runsOn === "gateway") return "exact";
  return holdsHidden && runsOn === "dashboard" ? "byNode" : "guide";
}
