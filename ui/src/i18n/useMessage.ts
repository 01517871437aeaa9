import { useTranslation } from "react-i18next";
import type { Message } from "../generated/bindings";

/** Puts a message of the engine into the user's language. */
export function useMessage(): (message: Message) => string {
  const { t } = useTranslation("messages");
  // Under `replace`, a parameter named like an option of i18next stays a parameter.
  return (message) => t(message.code, { replace: "params" in message ? message.params : {} });
}

/** The same for plain views, where a status loses its reason phrase: that is always English. */
export function usePlainMessage(): (message: Message) => string {
  const say = useMessage();
  return (message) =>
    message.code === "http_status"
      ? say({ ...message, params: { status: message.params.status.slice(0, 3) } })
      : say(message);
}
