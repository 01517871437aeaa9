export { ModeSwitch } from "./ModeSwitch";
export { ResponsePicker } from "./ResponsePicker";
export { SavedResponses } from "./SavedResponses";
export { SaveResponse } from "./SaveResponse";
export { ToolComparison } from "./ToolComparison";
