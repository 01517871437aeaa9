export { FlowScreen } from "./FlowScreen";
