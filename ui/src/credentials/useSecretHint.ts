import { useTranslation } from "react-i18next";
import { useStudio } from "../app/studio";

/** Says where a secret that is being typed will be kept. */
export function useSecretHint(): string {
  const { t } = useTranslation();
  return t(useStudio().noKeyring ? "credentials.toMemory" : "credentials.toKeyring");
}
