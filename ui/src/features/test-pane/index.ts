export { SendButton } from "./SendButton";
export { TestPane } from "./TestPane";
export { useTestId } from "./useTestId";
export { useToolTest } from "./useToolTest";
