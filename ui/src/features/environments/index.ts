export { EnvironmentPicker } from "./EnvironmentPicker";
export { EnvironmentsEditor } from "./EnvironmentsEditor";
