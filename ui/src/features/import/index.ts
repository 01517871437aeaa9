export { ImportDialog } from "./ImportDialog";
export { PasteOutcome } from "./PasteOutcome";
export { type CurlPaste, useCurlPaste } from "./useCurlPaste";
