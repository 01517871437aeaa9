import type { SecretSlot } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { useProject } from "../../shared/project/project";

/** The state of a credential's secret in the current environment. */
export function useSecretSlot(credential: string | undefined): SecretSlot | undefined {
  const { environment } = useProject();
  return useEngineQuery("credentials", {}, { enabled: credential !== undefined })
    .data?.find(({ id }) => id === credential)
    ?.slots.find((slot) => slot.environment === environment);
}
