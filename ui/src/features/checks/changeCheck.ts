import type { CheckChange } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { refreshProject } from "../../shared/project/project";
import { offerUndo } from "../../shared/project/undoOffers";
import { adoptRehearsal } from "../rehearsal-state";

export async function changeCheck(change: CheckChange): Promise<void> {
  const view = await call("change_check", { change });
  adoptRehearsal(view);
  await refreshProject();
  // In a call with unsaved lines, the change waits for Save and the project has nothing to undo.
  if (change.kind !== "save" && !view.unsaved) offerUndo();
}
