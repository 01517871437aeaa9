import { call } from "../backend/tauri";
import { refreshProject } from "../project/project";
import { createMountedList } from "../state/mountedList";

/** The credentials that pastes into the open editor have added to the project. */
export const pastedCredentials = createMountedList<string[]>();

/** For an editor that is left unsaved. What cannot be removed stays on show under Credentials. */
export async function takeBackPastes(): Promise<void> {
  const credentials = pastedCredentials.entries().flat();
  if (credentials.length === 0) return;
  await Promise.allSettled([call("take_back_paste", { credentials })]);
  await refreshProject();
}
