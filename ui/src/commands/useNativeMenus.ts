import { useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { tell, watchMenus } from "../backend/tauri";
import { useSettled } from "../backend/useSettled";
import type { Commander } from "./context";
import { nativeMenus } from "./menus";

export function useNativeMenus({ commands, run }: Commander): void {
  const { t } = useTranslation();
  const menus = useSettled(nativeMenus(commands, t));
  useEffect(() => tell("show_menus", { menus }), [menus]);

  const onChoice = useEffectEvent((id: string) => {
    // A click flips an item's tick, even on the choice that is already made.
    if (commands.some((command) => command.id === id && command.checked !== null)) {
      tell("show_menus", { menus });
    }
    run(id);
  });
  useEffect(() => watchMenus((id) => onChoice(id)), []);
}
