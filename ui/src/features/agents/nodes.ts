import { Headset, type LucideIcon, Phone, PhoneOff, User } from "lucide-react";
import type { AgentKind, Problem } from "../../generated/bindings";

export const NODE_ICONS: Record<AgentKind, LucideIcon> = {
  welcome: Phone,
  agent: Headset,
  transfer: User,
  end: PhoneOff,
};

/** With fields that start at the node. */
export function problemsOfNode(problems: Problem[], index: number): Problem[] {
  const prefix = `agents.${index}.`;
  return problems
    .filter(({ field }) => field.startsWith(prefix))
    .map((problem) => ({ ...problem, field: problem.field.slice(prefix.length) }));
}
