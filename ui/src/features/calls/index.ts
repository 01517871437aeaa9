export { CallLog } from "./CallLog";
