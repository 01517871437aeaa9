export { ResponseFields } from "./ResponseFields";
