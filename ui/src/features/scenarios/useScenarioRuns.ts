import { useEffect } from "react";
import type { Message, ScenarioResult } from "../../generated/bindings";
import { type Task, useEngineQuery, useTask } from "../../shared/backend/queries";
import { type Args, call } from "../../shared/backend/tauri";
import { refreshProject, useProject } from "../../shared/project/project";

export interface ScenarioRuns {
  /** As the project is now. */
  results: ScenarioResult[];
  failure: Message | null;
  run: Task<Args<"run_scenarios">>;
  /** Runs one scenario, or all with null, as the Live / Saved responses switch says. */
  start: (only: string | null) => void;
  cancel: () => void;
}

function cancel(): void {
  void call("cancel", { test: "scenarios" });
}

export function useScenarioRuns(): ScenarioRuns {
  const { offline } = useProject();
  const { data, error } = useEngineQuery("scenario_results", {});
  const run = useTask<Args<"run_scenarios">, unknown>(
    (how) => call("run_scenarios", how),
    refreshProject,
  );
  useEffect(() => cancel, []);
  return {
    results: data ?? [],
    failure: error,
    run,
    start: (only) => run.mutate({ mode: offline ? "saved" : "live", only, confirmed: false }),
    cancel,
  };
}
