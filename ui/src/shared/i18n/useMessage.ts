import { use } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { ProjectContext } from "../project/project";

/** Puts a message of the engine into the user's language. */
export function useMessage(): (message: Message) => string {
  const { t } = useTranslation("messages");
  const credentials = use(ProjectContext)?.credentials;
  return (message) => {
    const params = "params" in message ? message.params : {};
    // The engine names a credential by its id, and people know it by its label.
    const id = "credential" in params ? params.credential : null;
    const credential = credentials?.find((credential) => credential.id === id)?.label || id;
    // Under `replace`, a parameter named like an option of i18next stays a parameter.
    return t(message.code, { replace: { ...params, credential } });
  };
}

/** The same for plain views, where a status loses its reason phrase: that is always English. */
export function usePlainMessage(): (message: Message) => string {
  const say = useMessage();
  return (message) =>
    message.code === "http_status"
      ? say({ ...message, params: { status: message.params.status.slice(0, 3) } })
      : say(message);
}
