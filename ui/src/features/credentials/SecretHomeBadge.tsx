import { Lock, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigation } from "../../shared/navigation/navigation";
import { useSecretHome } from "./useSecretHome";

/** Always in sight, and leads to where it can be changed. */
export function SecretHomeBadge(): ReactNode {
  const { t } = useTranslation();
  const { go } = useNavigation();
  const home = useSecretHome();
  if (!home) return null;
  const { source, vault } = home;
  const isLasting = source === "keyring" || source === "vault";
  const isShared = source === "keyring" && vault !== "absent";
  const state = isShared ? "both" : isLasting ? source : vault === "locked" ? "locked" : "memory";
  return (
    <button
      type="button"
      className="secrets-home caption row"
      onClick={() => go({ screen: "credentials" })}
    >
      {isLasting ? <Lock /> : <TriangleAlert className="tone-warning" />}
      <span className={isLasting ? undefined : "tone-warning"}>{t(`vault.home.${state}`)}</span>
    </button>
  );
}
