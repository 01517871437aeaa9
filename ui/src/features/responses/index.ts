export { ModeSwitch } from "./ModeSwitch";
export { type Placeholders, placeholders } from "./placeholders";
export { ResponsePicker } from "./ResponsePicker";
export { SavedResponses } from "./SavedResponses";
export { SaveResponse } from "./SaveResponse";
export { ToolComparison } from "./ToolComparison";
