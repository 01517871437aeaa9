export { Checks } from "./Checks";
export { SaveScenario } from "./SaveScenario";
export { ScenarioList } from "./ScenarioList";
export { useScenarioRuns } from "./useScenarioRuns";
