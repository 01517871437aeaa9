import { useEffect, useState } from "react";
import type { DiskStatus, Message } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { refreshProject } from "../../shared/project/project";

const POLL_MS = 1000;

/** Follows the project file on disk. Gives what is wrong with the database, until it is dismissed. */
export function useDiskWatch(): [databaseWarning: Message | null, dismiss: () => void] {
  const [databaseWarning, setDatabaseWarning] = useState<Message | null>(null);
  useEffect(() => {
    let told: string | undefined;
    const take = ({ fileChanged, database }: DiskStatus): void => {
      if (fileChanged) void refreshProject();
      if (database && database.code !== told) setDatabaseWarning(database);
      told = database?.code;
    };
    // It only fails while the project is being closed.
    const timer = setInterval(() => call("disk_status", {}).then(take, () => {}), POLL_MS);
    // The command line may have made a call or stored a secret meanwhile.
    window.addEventListener("focus", refreshProject);
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", refreshProject);
    };
  }, []);
  return [databaseWarning, () => setDatabaseWarning(null)];
}
