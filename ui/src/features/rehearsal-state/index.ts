export { adoptRehearsal, type Rehearsal, useRehearsal } from "./useRehearsal";
