export { ProblemList } from "./ProblemList";
export { ProblemsBar } from "./ProblemsBar";
export { Review } from "./Review";
export { errorsAndWarnings } from "./severity";
