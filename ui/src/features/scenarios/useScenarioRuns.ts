import { useEffect, useState } from "react";
import type { RehearsalView, ScenarioResult } from "../../generated/bindings";
import { queryClient, type Task, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { SCENARIO_RESULTS } from "../../shared/project/project";

export interface ScenarioRuns {
  run: Task<{ live: boolean; confirmed: boolean }>;
  cancel: () => void;
  /** The results come from the real APIs. */
  live: boolean;
  resultOf: (name: string) => ScenarioResult | undefined;
  /** For a scenario that was renamed or deleted. */
  forget: (name: string) => void;
}

function cancel(): void {
  void call("cancel", { test: "scenarios" });
}

interface Results {
  live: boolean;
  results: ScenarioResult[];
}

/** The results of the scenarios run or opened. They outlive the screen, until the project changes. */
export function useScenarioRuns({ scenario, checks }: RehearsalView): ScenarioRuns {
  const [last, setLast] = useState(
    () => queryClient.getQueryData<Results>(SCENARIO_RESULTS) ?? { live: false, results: [] },
  );
  useEffect(() => void queryClient.setQueryData(SCENARIO_RESULTS, last), [last]);
  const run = useTask<{ live: boolean; confirmed: boolean }, unknown>(async (how) =>
    setLast({ live: how.live, results: await call("run_scenarios", how) }),
  );
  useEffect(() => cancel, []);

  // Opening a scenario runs it too, but never live.
  useEffect(() => {
    if (scenario === null) return;
    const result = { name: scenario, checks, passed: checks.every(({ passed }) => passed) };
    setLast((last) =>
      last.live ? last : { ...last, results: [...without(last.results, scenario), result] },
    );
  }, [scenario, checks]);

  return {
    run,
    cancel,
    live: last.live,
    resultOf: (name) => last.results.find((result) => result.name === name),
    forget: (name) => setLast((last) => ({ ...last, results: without(last.results, name) })),
  };
}

function without(results: ScenarioResult[], name: string): ScenarioResult[] {
  return results.filter((result) => result.name !== name);
}
