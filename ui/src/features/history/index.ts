export { HistoryDialog } from "./HistoryDialog";
export { UndoToast } from "./UndoToast";
