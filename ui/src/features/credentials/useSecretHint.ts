import { useTranslation } from "react-i18next";
import { useSecretHome } from "./useSecretHome";

/** Says where a secret that is being typed will be kept. */
export function useSecretHint(): string {
  const { t } = useTranslation();
  const home = useSecretHome();
  if (!home || home.source === "keyring") return t("credentials.toKeyring");
  return t(home.vault === "absent" ? "credentials.toMemory" : "credentials.toVault");
}
