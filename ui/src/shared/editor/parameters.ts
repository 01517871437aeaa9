import type { ParamType } from "../../generated/bindings";

export const PARAM_TYPES: ParamType[] = [
  "string",
  "number",
  "integer",
  "boolean",
  "object",
  "array",
];
