export { BodyTemplate } from "./BodyTemplate";
export { FunctionSafeguards } from "./FunctionSafeguards";
export { GatewayFold } from "./GatewayFold";
export { useGatewayFold } from "./useGatewayFold";
