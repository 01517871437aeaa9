export { GoLiveScreen } from "./GoLiveScreen";
