export { Argument } from "./Argument";
export { ArgumentForm, CallerWords, DescribedArguments } from "./ArgumentForm";
export { CallerNumberField, ClockField } from "./CallFields";
export { NO_INPUT } from "./noInput";
export { StoredArguments } from "./StoredArguments";
