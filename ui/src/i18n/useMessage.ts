import { useTranslation } from "react-i18next";
import type { Message } from "../generated/bindings";

/** Puts a message of the engine into the user's language. */
export function useMessage(): (message: Message) => string {
  const { t } = useTranslation("messages");
  // Under `replace`, a parameter named like an option of i18next stays a parameter.
  return (message) => t(message.code, { replace: "params" in message ? message.params : {} });
}
