export { NodeDialog } from "./NodeDialog";
export { NODE_ICONS, problemsOfNode } from "./nodes";
