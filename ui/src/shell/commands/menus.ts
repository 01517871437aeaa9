import type { TFunction } from "i18next";
import type { NativeItem, NativeMenu } from "../../generated/bindings";
import type { Command, MenuName } from "../../shared/commands/context";
import { accelerator, IS_MAC } from "../../shared/commands/keys";

export const MENUS: MenuName[] = ["file", "edit", "view", "run", "help"];

/** The system carries these out, so they are no commands. */
const CLIPBOARD = ["cut", "copy", "paste", "selectAll"] as const;
/** On macOS a text field only gets Cmd+Z through these. Other systems do not have them. */
const TYPING = ["undoTyping", "redoTyping"] as const;

export function nativeMenus(commands: Command[], t: TFunction, mac = IS_MAC): NativeMenu[] {
  const editing = [...(mac ? TYPING : []), ...CLIPBOARD].map((id) => ({
    menu: ["edit", 1] as const,
    item: { id, label: t(`commands.${id}`), accelerator: null, enabled: true, checked: null },
  }));
  const placed = commands.map(({ id, label, keys, menu, checked, run }) => ({
    menu: mac && id === "quit" ? (["app", 0] as const) : menu,
    item: { id, label, checked, accelerator: accelerator(keys), enabled: run !== null },
  }));
  // macOS names the first menu after the application.
  return [...(mac ? (["app"] as const) : []), ...MENUS].map((name) => {
    const groups: NativeItem[][] = [];
    for (const { menu, item } of [...editing, ...placed]) {
      if (menu[0] === name) groups[menu[1]] = [...(groups[menu[1]] ?? []), item];
    }
    return { title: t(`commands.menu.${name}`), groups: groups.filter(Boolean) };
  });
}
