import type { TFunction } from "i18next";
import type { Overview } from "../../generated/bindings";
import type { Command } from "../../shared/commands/context";
import type { Handler } from "../../shared/commands/handlers";
import type { Navigation, Overlay, Place } from "../../shared/navigation/navigation";
import type { Studio } from "../../shared/state/studio";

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

export interface CommandRow extends Pick<Command, "id" | "icon" | "keys" | "menu"> {
  label: (t: TFunction) => string;
  checked?: (scope: Scope) => boolean;
  effect: Effect;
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
