// The only file that knows Tauri.
import { invoke } from "@tauri-apps/api/core";
import { listen } from "@tauri-apps/api/event";
import { getCurrentWebview } from "@tauri-apps/api/webview";
import { type DialogFilter, open } from "@tauri-apps/plugin-dialog";
import type { Commands, Message } from "../../generated/bindings";
import { toMessage } from "./message";
import { unlocksFor } from "./vaultGate";

export type Command = keyof Commands;
export type Args<C extends Command> = Commands[C]["args"];
export type Result<C extends Command> = Commands[C]["result"];
export type PathKind = "folder" | "file" | "project" | "voice";

const FILTERS: Partial<Record<PathKind, DialogFilter[]>> = {
  project: [{ name: "JSON", extensions: ["json"] }],
  voice: [{ name: "ONNX", extensions: ["onnx"] }],
};

function reject(reason: unknown): never {
  throw toMessage(reason);
}

/** Runs a command of the engine. Rejects with a Message. */
export function call<C extends Command>(command: C, args: Args<C>): Promise<Result<C>> {
  const run = (): Promise<Result<C>> => invoke<Result<C>>(command, args).catch(reject);
  return run().catch(async (refusal: Message) =>
    (await unlocksFor(command, refusal)) ? run() : reject(refusal),
  );
}

let lastTold: Promise<unknown> = Promise.resolve();

/** Keeps the native window in step with the page. Commands run on several threads, so these queue. */
export function tell<C extends "show_menus" | "show_theme" | "guard_close">(
  command: C,
  args: Args<C>,
): void {
  lastTold = lastTold.then(() => call(command, args)).catch(reportError);
}

/** Hears the id of each native menu item that is chosen, until the result is called. */
export function watchMenus(onChoice: (id: string) => void): () => void {
  const listening = listen<string>("menu", ({ payload }) => onChoice(payload));
  return () => void listening.then((stop) => stop());
}

/** Opens the system's file dialog. Gives null when it is dismissed. */
export function pickPath(kind: PathKind, near: string): Promise<string | null> {
  return open({
    directory: kind === "folder",
    defaultPath: near || undefined,
    filters: FILTERS[kind],
  }).catch(reject);
}

/** Follows the files that are dragged over the window, until the result is called. */
export function watchDrops(
  onHover: (hovering: boolean) => void,
  onDrop: (paths: string[]) => void,
): () => void {
  const listening = getCurrentWebview().onDragDropEvent(({ payload }) => {
    onHover(payload.type === "enter" || payload.type === "over");
    if (payload.type === "drop" && payload.paths.length > 0) onDrop(payload.paths);
  });
  return () => void listening.then((stop) => stop());
}
