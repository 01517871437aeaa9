export { ChecksPane } from "./ChecksPane";
export { Differences } from "./Differences";
export { isSentence } from "./kinds";
export { Verdict } from "./Verdict";
