export { hasBegun } from "./hasBegun";
export { adoptRehearsal, type Rehearsal, useRehearsal } from "./useRehearsal";
