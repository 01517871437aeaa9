import type { VariableView } from "../../generated/bindings";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { type Placeholders, placeholders } from "./placeholders";

/** How the call's variables are written in a line of the agent's. `lines` are those being reworded. */
export function useVariableNames(variables: VariableView[], lines: string[]): Placeholders {
  const plain = usePlainName();
  return placeholders(
    variables.map(({ name }) => name),
    plain,
    lines,
  );
}
