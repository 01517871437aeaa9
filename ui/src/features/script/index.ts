export { ScriptScreen } from "./ScriptScreen";
