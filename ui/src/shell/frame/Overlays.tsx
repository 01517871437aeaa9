import type { ReactNode } from "react";
import { ActionsEditor } from "../../features/actions";
import { NodeDialog } from "../../features/agents";
import { EnvironmentsEditor } from "../../features/environments";
import { ExportDialog } from "../../features/export";
import { FunctionEditor } from "../../features/function";
import { HistoryDialog } from "../../features/history";
import { ImportDialog } from "../../features/import";
import { Review } from "../../features/problems";
import { ToolComparison } from "../../features/responses";
import { ServiceEditor } from "../../features/service";
import type { Overlay } from "../../shared/navigation/navigation";
import { CreateProject, OpenProject } from "../welcome/ProjectPrompts";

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
    case "agents":
      return <NodeDialog index={overlay.index} onClose={onClose} />;
    case "comparison":
      return <ToolComparison tool={overlay.tool} onClose={onClose} />;
    case "environments":
      return <EnvironmentsEditor onClose={onClose} />;
    case "import":
      return <ImportDialog onClose={onClose} />;
    case "export":
      return <ExportDialog start={overlay} onClose={onClose} />;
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
