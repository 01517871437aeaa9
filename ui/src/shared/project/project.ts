import { createContext } from "react";
import type { Overview, ScriptTally } from "../../generated/bindings";
import { queryClient, refetch, useEngineQuery } from "../backend/queries";
import { useProvided } from "../state/context";

const OVERVIEW = ["overview", {}];

/** What the screens read from the saved project besides its overview. */
const DERIVED = [
  "credentials",
  "secret_home",
  "revision",
  "drafts",
  "versions",
  "inspect_agents",
  "node_cards",
  "node_details",
  "rehearse",
  "saved_draft",
  "scenario_results",
  "script",
  "script_tally",
  "place",
  "hosting",
  "drift_view",
] as const;

export const ProjectContext = createContext<Overview | null>(null);

export function useProject(): Overview {
  return useProvided(ProjectContext);
}

/** It takes a hearing of every sentence, so it comes after the overview. */
export function useScriptTally(): ScriptTally {
  return useEngineQuery("script_tally", {}).data ?? { sentences: 0, faults: 0 };
}

/** Shows the overview that a command gave back. */
export function adoptOverview(overview: Overview): void {
  void queryClient.cancelQueries({ queryKey: OVERVIEW });
  queryClient.setQueryData(OVERVIEW, overview);
  void refetch(...DERIVED);
}

/** For changes that give no overview back: a call, a secret, an edit of the file elsewhere. */
export function refreshProject(): Promise<unknown> {
  return refetch("overview", "search_calls", ...DERIVED);
}

export function refreshSecrets(): Promise<unknown> {
  return refetch("secret_home", "credentials", "model_key");
}

export function forgetProject(): void {
  // Secrets in memory outlive their project.
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== "secret_home" });
}
