import { useEffect, useState } from "react";
import type { Message, Pulse } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { refreshProject } from "../../shared/project/project";

const BEAT_MS = 1000;

/** Follows the project file on disk. Gives what is wrong with the database, until it is dismissed. */
export function usePulse(): [news: Message | null, dismiss: () => void] {
  const [news, setNews] = useState<Message | null>(null);
  useEffect(() => {
    let told: string | undefined;
    const take = ({ fileChanged, database }: Pulse): void => {
      if (fileChanged) void refreshProject();
      if (database && database.code !== told) setNews(database);
      told = database?.code;
    };
    // It only fails while the project is being closed.
    const timer = setInterval(() => call("pulse", {}).then(take, () => {}), BEAT_MS);
    // The command line may have made a call or stored a secret meanwhile.
    window.addEventListener("focus", refreshProject);
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", refreshProject);
    };
  }, []);
  return [news, () => setNews(null)];
}
