import type { TFunction } from "i18next";
import type { LucideIcon } from "lucide-react";
import type { Studio } from "../app/studio";
import type { Overview } from "../generated/bindings";
import type { Navigation, Overlay, Place } from "../shell/navigation";
import type { Handler } from "./handlers";

export type Panel = "palette" | "shortcuts";

/** What a command acts on. `open`, `go` and `leave` ask before they lose edits. */
export interface Scope extends Pick<Navigation, "go" | "leave"> {
  studio: Studio;
  /** Null on the welcome screen. */
  project: Overview | null;
  open: (overlay: Overlay) => void;
  handlers: Handler[];
  /** Whether no dialog is open and no form holds edits. */
  isAtRest: boolean;
  togglePanel: (panel: Panel) => void;
}

/** Gives what the command does now, or null when it does not apply. A rejection is shown. */
export type Effect = (scope: Scope) => (() => unknown) | null;

export type MenuName = "file" | "edit" | "view" | "run" | "help";

export interface CommandRow {
  id: string;
  label: (t: TFunction) => string;
  icon: LucideIcon;
  keys?: string;
  /** Its native menu, and its group there. */
  menu: [MenuName, number];
  checked?: (scope: Scope) => boolean;
  effect: Effect;
}

/** A row as things stand. */
export interface Command extends Omit<CommandRow, "label" | "checked" | "effect"> {
  label: string;
  /** Its English label: the platform's pages use those in every language. */
  alias: string;
  checked: boolean | null;
  run: (() => unknown) | null;
}

export function resolve(row: CommandRow, scope: Scope, t: TFunction, english: TFunction): Command {
  const { label, checked, effect, ...rest } = row;
  return {
    ...rest,
    label: label(t),
    alias: label(english),
    checked: checked?.(scope) ?? null,
    run: effect(scope),
  };
}

export function always(run: (scope: Scope) => unknown): Effect {
  return (scope) => () => run(scope);
}

export function inProject(run: (scope: Scope) => unknown): Effect {
  return (scope) => scope.project && (() => run(scope));
}

export function opens(overlay: Overlay): Effect {
  return inProject(({ open }) => open(overlay));
}

export function goesTo(place: Place): Effect {
  return inProject(({ go }) => go(place));
}

export function handled(command: Handler["command"]): Effect {
  return ({ handlers }) => {
    const own = handlers.filter((handler) => handler.command === command);
    if (own.length === 0) return null;
    return () => {
      for (const { run } of own) run();
    };
  };
}
