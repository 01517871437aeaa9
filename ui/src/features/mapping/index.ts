export { ResponseFields } from "./ResponseFields";
export { type RowChanges, useRowChanges } from "./useRowChanges";
