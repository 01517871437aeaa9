import type { Problem } from "../../generated/bindings";

/** Errors, then warnings. Hints are advice, and are not counted as problems. */
export function errorsAndWarnings(problems: Problem[]): Problem[] {
  return [
    ...problems.filter(({ severity }) => severity === "error"),
    ...problems.filter(({ severity }) => severity === "warning"),
  ];
}
