export { type Details, DetailsFields } from "./DetailsFields";
export { SettingsScreen } from "./SettingsScreen";
