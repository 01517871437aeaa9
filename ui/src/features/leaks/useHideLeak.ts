import type { LeakFix } from "../../generated/bindings";
import { type Task, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { adoptOverview } from "../../shared/project/project";
import { offerUndo } from "../../shared/project/undoOffers";

/** Away from the editors, a fix goes straight into the project. */
export function useHideLeak(): Task<LeakFix> {
  return useTask<LeakFix, unknown>(
    (fix) => call("hide_leak", { fix }).then(adoptOverview),
    offerUndo,
  );
}
