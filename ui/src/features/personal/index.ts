export { PersonalValues } from "./PersonalValues";
