import type { SecretHome } from "../../generated/bindings";
import { useCommand } from "../../shared/backend/queries";

/** Where a secret that is stored now goes. Undefined until the keyring has answered. */
export function useSecretHome(): SecretHome | undefined {
  return useCommand("secret_home", {}, { staleTime: Number.POSITIVE_INFINITY }).data;
}
