import type { Draft, Message } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { useProject } from "../../shared/project/project";
import { type Binding, useBinding } from "../../shared/state/binding";

export interface GatewayFoldState {
  open: Binding<boolean>;
  picking: Binding<boolean>;
  /** Set while a click in the answer makes a failure condition. */
  onPick: ((pointer: string) => void) | undefined;
  failure: Message | null;
}

/** It starts folded, unless the project runs on the gateway or the tool `usesMore` than the keys of both kinds. */
export function useGatewayFold(
  { id: test, draft }: { id: string; draft: Draft },
  form: SharedKeys,
  usesMore: boolean,
): GatewayFoldState {
  const { runsOn } = useProject();
  const conditions = form.at("failWhen");
  const isUsed =
    usesMore ||
    conditions.value.length > 0 ||
    form.at("isXml").value ||
    form.at("repeatable").value ||
    form.at("speakThroughModel").value ||
    form.at("neverFails").value;
  const [open, picking] = [useBinding(runsOn === "gateway" || isUsed), useBinding(false)];
  const pick = useTask(async (pointer: string) => {
    const condition = await call("condition_at", { test, draft, pointer });
    conditions.update((all) => [...all.filter(({ name }) => name !== ""), condition]);
    picking.set(false);
  });
  return { open, picking, onPick: picking.value ? pick.mutate : undefined, failure: pick.error };
}
