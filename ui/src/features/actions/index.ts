export { ActionsEditor } from "./ActionsEditor";
