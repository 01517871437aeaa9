export { BLANK_CONDITION, ConditionFields } from "./ConditionFields";
export { SentenceCases } from "./SentenceCases";
