import type { Message } from "../../generated/bindings";

/** The engine rejects with a Message; the bridge itself may reject with anything. */
export function toMessage(reason: unknown): Message {
  const isMessage = typeof reason === "object" && reason !== null && "code" in reason;
  if (isMessage && !(reason instanceof Error)) return reason as Message;
  return { code: "unexpected", params: { detail: String(reason) } };
}
