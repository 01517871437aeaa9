import type { Draft, LeakFix, MappingForm, Message, VoiceFix } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import type { SharedKeys } from "../../shared/editor/sharedKeys";

/** What the test pane can do to a tool's rows. */
export interface RowChanges {
  onMap: (pointer: string) => void;
  onHide: (fix: LeakFix) => void;
  onFix: (fix: VoiceFix) => void;
  /** The row that a click in the answer has just added or extended. */
  mapped: MappingForm | undefined;
  failure: Message | null;
}

/** `reveal` unfolds the rows. */
export function useRowChanges(
  { id: test, draft }: { id: string; draft: Draft },
  form: SharedKeys,
  reveal: () => void,
): RowChanges {
  const rows = form.at("mappings");
  const map = useTask(async (pointer: string) => {
    const next = await call("map_node", { test, draft, pointer });
    rows.set(next);
    reveal();
    return next.find(({ items }, at) => items.length !== rows.value[at]?.items.length);
  });
  const hide = useTask(async ({ path }: LeakFix) => {
    rows.set(await call("hide_in_draft", { draft, path }));
    reveal();
  });

  function onFix({ row, item, cleanup }: VoiceFix): void {
    if (item === null) rows.at(row).at("cleanup").set(cleanup);
    else rows.at(row).at("items").at(item).at("cleanup").set(cleanup);
    reveal();
  }
  return {
    onMap: map.mutate,
    onHide: hide.mutate,
    onFix,
    mapped: map.data,
    failure: map.error ?? hide.error,
  };
}
