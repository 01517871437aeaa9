export { Argument, ArgumentForm, DescribedArguments } from "./ArgumentForm";
export { NO_INPUT } from "./noInput";
export { StoredArguments } from "./StoredArguments";
