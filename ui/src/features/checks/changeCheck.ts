import type { CheckChange } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { refreshProject } from "../../shared/project/project";
import { adoptRehearsal } from "../rehearsal-state";

export async function changeCheck(change: CheckChange): Promise<void> {
  adoptRehearsal(await call("change_check", { change }));
  await refreshProject();
}
