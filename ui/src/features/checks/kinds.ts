import type { CheckId, CheckKind, Outcome } from "../../generated/bindings";

export const OUTCOMES: Outcome[] = ["ok", "failed", "invalid", "blocked"];

export const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"] as const;

export function isSentence(kind: CheckKind): boolean {
  return kind === "spoken" || kind === "greeting" || kind === "transition";
}

export function keyOf({ step, kind, name }: CheckId): string {
  return `${step}/${kind}/${name}`;
}
