import type { AriaAttributes, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommands } from "./context";
import { ariaKeys, IS_MAC } from "./keys";
import "./hints.css";

function useKeyNames(): (keys: string) => string {
  const { t } = useTranslation();
  const names: Record<string, string> = {
    Mod: IS_MAC ? "⌘" : "Ctrl",
    Shift: IS_MAC ? "⇧" : t("commands.shift"),
    Enter: t("rehearsal.enter"),
    Escape: t("commands.escape"),
    Space: t("commands.space"),
  };
  return (keys) =>
    keys
      .split("+")
      .map((key) => names[key] ?? key)
      .join(" ");
}

export function useKeysOf(id: string): string | undefined {
  return useCommands().commands.find((command) => command.id === id)?.keys;
}

interface Props {
  keys: string | undefined;
  className?: string;
  /** Inside a control, whose name it must not lengthen. */
  hint?: boolean;
}

export function Keys({ keys, className = "keys", hint }: Props): ReactNode {
  const name = useKeyNames();
  return (
    keys && (
      <kbd className={className} aria-hidden={hint}>
        {name(keys)}
      </kbd>
    )
  );
}

type Hint = Pick<AriaAttributes, "aria-keyshortcuts"> & { title?: string };

/** Gives the attributes that tell of a command's shortcut, for the control that does the same. */
export function useHint(): (id: string) => Hint {
  const { commands } = useCommands();
  const name = useKeyNames();
  return (id) => {
    const { label, keys } = commands.find((command) => command.id === id) ?? {};
    return keys ? { title: `${label} (${name(keys)})`, "aria-keyshortcuts": ariaKeys(keys) } : {};
  };
}
