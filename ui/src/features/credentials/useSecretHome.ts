import type { SecretHome } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";

/** Where a secret that is stored now goes. Undefined until the keyring has answered. */
export function useSecretHome(): SecretHome | undefined {
  return useEngineQuery("secret_home", {}, { staleTime: Number.POSITIVE_INFINITY }).data;
}
