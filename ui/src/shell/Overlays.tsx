import type { ReactNode } from "react";
import { ActionsEditor } from "../actions/ActionsEditor";
import { EnvironmentsEditor } from "../environments/EnvironmentsEditor";
import { ExportDialog } from "../export/ExportDialog";
import { FunctionEditor } from "../function/FunctionEditor";
import { HistoryDialog } from "../history/HistoryDialog";
import { ImportDialog } from "../import/ImportDialog";
import { Review } from "../problems/Review";
import { ToolComparison } from "../responses/ToolComparison";
import { ServiceEditor } from "../service/ServiceEditor";
import { CreateProject, OpenProject } from "../welcome/ProjectPrompts";
import type { Overlay } from "./navigation";

export function Overlays({
  overlay,
  onClose,
}: {
  overlay: Overlay;
  onClose: () => void;
}): ReactNode {
  switch (overlay.kind) {
    case "function":
      return <FunctionEditor name={overlay.name} onClose={onClose} />;
    case "service":
      return <ServiceEditor id={overlay.id} onClose={onClose} />;
    case "actions":
      return <ActionsEditor service={overlay.service} start={overlay.id} onClose={onClose} />;
    case "comparison":
      return <ToolComparison tool={overlay.tool} onClose={onClose} />;
    case "environments":
      return <EnvironmentsEditor onClose={onClose} />;
    case "import":
      return <ImportDialog onClose={onClose} />;
    case "export":
      return <ExportDialog onClose={onClose} />;
    case "history":
      return <HistoryDialog onClose={onClose} />;
    case "review":
      return <Review onClose={onClose} />;
    case "createProject":
      return <CreateProject onClose={onClose} />;
    case "openProject":
      return <OpenProject onClose={onClose} />;
  }
}
