import { createContext } from "react";
import { useProvided } from "../app/context";
import type { Command } from "./command";

export interface Commander {
  commands: Command[];
  /** Does nothing when the command does not apply. */
  run: (id: string) => void;
}

export const CommandsContext = createContext<Commander | null>(null);

export function useCommands(): Commander {
  return useProvided(CommandsContext);
}
