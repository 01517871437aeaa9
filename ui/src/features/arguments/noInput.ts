import type { TestInput } from "../../generated/bindings";

export const NO_INPUT: TestInput = {
  values: {},
  json: null,
  agentAsked: "",
  callerSaid: "",
  variables: {},
  now: "",
  callerNumber: "",
  skipValidation: false,
};
