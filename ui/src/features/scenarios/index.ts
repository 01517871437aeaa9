export { RunAgain, RunRefusal } from "./RunControls";
export { NamePrompt, SaveScenario } from "./SaveScenario";
export { ScenarioList } from "./ScenarioList";
export { type ScenarioRuns, useScenarioRuns } from "./useScenarioRuns";
