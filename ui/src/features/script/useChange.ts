import type { ScriptChange, ScriptPlace } from "../../generated/bindings";
import { refetch, type Task, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { adoptOverview } from "../../shared/project/project";

/** `onDone` runs once the script on show has the change. */
export function useChange(place: ScriptPlace, onDone?: () => void): Task<ScriptChange> {
  return useTask(async (change: ScriptChange) => {
    adoptOverview(await call("change_script", { place, change }));
    await refetch("script");
  }, onDone);
}
