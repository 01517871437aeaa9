import type { TestInput } from "../../generated/bindings";

export const NO_INPUT: TestInput = {
  values: {},
  literals: {},
  json: null,
  agentAsked: "",
  callerSaid: "",
  variables: {},
  now: "",
  callerNumber: "",
  skipValidation: false,
};
