import { useEffect, useEffectEvent } from "react";
import type { CommandSet } from "../../shared/commands/context";
import { belongsToText, matchesKeys } from "../../shared/commands/keys";
import { isEditable } from "./contextMenu";

export function useShortcuts({ commands, run }: CommandSet): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const command = commands.find(({ keys }) => keys && matchesKeys(keys, event));
    if (!command?.keys || event.isComposing) return;
    if (belongsToText(command.keys) && isEditable(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) run(command.id);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    // Captured, or the code editor and the selects would take the key for themselves.
    window.addEventListener("keydown", listener, true);
    return () => window.removeEventListener("keydown", listener, true);
  }, []);
}
