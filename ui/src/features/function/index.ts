export { FunctionEditor } from "./FunctionEditor";
