import { useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { tell, watchMenus } from "../../shared/backend/tauri";
import type { CommandSet } from "../../shared/commands/context";
import { nativeMenus } from "./menus";

export function useNativeMenus({ commands, run }: CommandSet): void {
  const { t } = useTranslation();
  const menus = nativeMenus(commands, t);
  const show = useEffectEvent(() => tell("show_menus", { menus }));
  const content = JSON.stringify(menus);
  useEffect(() => {
    // Deferred, so that renders which follow each other build the menus once.
    const timer = setTimeout(() => show());
    return () => clearTimeout(timer);
  }, [content]);

  const onChoice = useEffectEvent((id: string) => {
    // A click flips an item's tick, even on the choice that is already made.
    if (commands.some((command) => command.id === id && command.checked !== null)) show();
    run(id);
  });
  useEffect(() => watchMenus((id) => onChoice(id)), []);
}
