import { use } from "react";
import { useTranslation } from "react-i18next";
import type { Message, Translated } from "../../generated/bindings";
import { ProjectContext } from "../project/project";
import { detailInFrench } from "./french";
import { useLocale } from "./locale";

type Param = string | number | Translated;

/** Puts a message of the engine into the user's language. */
export function useMessage(): (message: Message) => string {
  const { t } = useTranslation("messages");
  const credentials = use(ProjectContext)?.credentials;
  const locale = useLocale();
  return (message) => {
    const given: Record<string, Param> = "params" in message ? message.params : {};
    const params = Object.fromEntries(
      Object.entries(given).map(([name, param]) => [
        name,
        typeof param === "object" ? param[locale] : param,
      ]),
    );
    if (locale === "fr" && typeof params.detail === "string")
      params.detail = detailInFrench(params.detail);
    if (locale === "fr" && typeof params.status === "string")
      params.status = params.status.slice(0, 3);
    // The engine names a credential by its id, and people know it by its label.
    const id = params.credential;
    const credential = credentials?.find((credential) => credential.id === id)?.label || id;
    // Under `replace`, a parameter named like an option of i18next stays a parameter.
    return t(message.code, { replace: { ...params, credential } });
  };
}

/** The same for plain views, without a status's reason phrase, which is always English, or a condition's path. */
export function usePlainMessage(): (message: Message) => string {
  const { t } = useTranslation();
  const say = useMessage();
  return (message) => {
    if (message.code === "failed_by_condition") return t("common.failedByAnswer");
    return message.code === "http_status"
      ? say({ ...message, params: { status: message.params.status.slice(0, 3) } })
      : say(message);
  };
}

/** A reason phrase is always English, so French does without. */
export function useStatusLine(): (status: number, reason: string) => string {
  const locale = useLocale();
  return (status, reason) => (locale === "fr" ? String(status) : `${status} ${reason}`);
}
