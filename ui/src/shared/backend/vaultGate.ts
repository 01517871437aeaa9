import type { Commands, Message } from "../../generated/bindings";

/** Those that can store, move or forget a secret. A call that only reads one shows its own remedy. */
const CHANGES_SECRETS = new Set<keyof Commands>([
  "store_secret",
  "forget_secret",
  "delete_credential",
  "store_model_key",
  "save_edits",
  "restore_version",
  "no_secret",
  "apply_import",
  "paste_into_function",
  "paste_into_service",
  "paste_into_action",
  "undo",
  "redo",
]);

type Asker = () => Promise<boolean>;

let asker: Asker | null = null;
let asking: Promise<boolean> | null = null;

/** Names who asks for the passphrase and tells whether the vault opened, until the result is called. */
export function watchLockedVault(ask: Asker): () => void {
  asker = ask;
  return () => {
    asker = null;
  };
}

/** Whether the user has lifted this refusal, so that the command can run again. */
export async function unlocksFor(command: keyof Commands, refusal: Message): Promise<boolean> {
  if (refusal.code !== "vault_locked" || !CHANGES_SECRETS.has(command) || !asker) return false;
  asking ??= asker().finally(() => {
    asking = null;
  });
  return asking;
}
