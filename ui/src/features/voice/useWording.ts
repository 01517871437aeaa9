import { useProject } from "../../shared/project/project";

/** How a tool's sentence reaches the caller, where the tools run. */
export function useWording(holdsHidden: boolean): "exact" | "guide" | "byNode" {
  const { runsOn } = useProject();
  if (runsOn === "gateway") return "exact";
  return holdsHidden && runsOn === "dashboard" ? "byNode" : "guide";
}
