export { DetailsFields } from "./DetailsFields";
export { SettingsScreen } from "./SettingsScreen";
