import { useTranslation } from "react-i18next";
import { useSecretHome } from "./useSecretHome";

/** Says where a secret that is being typed will be kept. */
export function useSecretHint(): string {
  const { t } = useTranslation();
  const source = useSecretHome()?.source;
  if (source === "vault") return t("credentials.toVault");
  return t(source === "keyring" ? "credentials.toKeyring" : "credentials.toMemory");
}
