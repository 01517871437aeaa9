import type { LucideIcon } from "lucide-react";
import { createContext } from "react";
import { useProvided } from "../state/context";

export type MenuName = "file" | "edit" | "view" | "run" | "help";

/** A row of the shell's table, as things stand. */
export interface Command {
  id: string;
  label: string;
  /** Its English label: the platform's pages use those in every language. */
  alias: string;
  icon: LucideIcon;
  keys?: string;
  /** Its native menu, and its group there. */
  menu: [MenuName, number];
  checked: boolean | null;
  run: (() => unknown) | null;
}

export interface CommandSet {
  commands: Command[];
  /** Does nothing when the command does not apply. */
  run: (id: string) => void;
}

export const CommandsContext = createContext<CommandSet | null>(null);

export function useCommands(): CommandSet {
  return useProvided(CommandsContext);
}
