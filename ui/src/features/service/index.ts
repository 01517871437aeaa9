export { ServiceEditor } from "./ServiceEditor";
