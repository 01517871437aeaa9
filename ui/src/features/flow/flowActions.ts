import type { FlowChange, LinkForm, Overview } from "../../generated/bindings";
import { refetch } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { adoptOverview } from "../../shared/project/project";

/** A link to edit, or to make: `to` is then the node that it was drawn to. */
export interface LinkEdit {
  from: string;
  old: LinkForm | null;
  to?: string;
}

/** What the canvas and the pane beside it can ask of their screen. */
export interface FlowActions {
  select: (index: number) => void;
  edit: (index: number) => void;
  editLink: (edit: LinkEdit) => void;
  askToDelete: (node: string) => void;
  change: (change: FlowChange) => Promise<unknown>;
}

/** Saves at once, as a step that can be undone. It ends when the canvas has the result. */
export async function changeFlow(change: FlowChange): Promise<Overview> {
  const overview = await call("change_flow", { change });
  adoptOverview(overview);
  await refetch("node_cards");
  return overview;
}
