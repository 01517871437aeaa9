import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Draft, Message, ToolRow } from "../../generated/bindings";
import { call } from "../backend/tauri";

/** A saved tool, in the shape that the commands on drafts take. */
export function useSavedDraft(tool: ToolRow): UseQueryResult<Draft> {
  return useQuery({ queryKey: ["saved_draft", tool.reference], queryFn: () => read(tool) });
}

async function read({ subject, reference }: ToolRow): Promise<Draft> {
  if (subject.kind === "function") {
    return { kind: "function", form: await call("function_form", { name: subject.name }) };
  }
  if (subject.kind === "action") {
    const { service, id } = subject;
    const form = (await call("action_forms", { service })).find(({ original }) => original === id);
    if (form) return { kind: "action", service, form, removed: [], edited: [] };
  }
  throw { code: "unknown_tool", params: { tool: reference } } satisfies Message;
}
