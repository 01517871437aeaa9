// Save, Send and Undo do what the editor in front says they do.
import { use, useLayoutEffect, useMemo, useRef } from "react";
import { LayerContext, openDialogs, SCREEN_LAYER } from "../controls/layers";
import { createMountedList, useListEntry, useMountedList } from "../state/mountedList";

export interface Handler {
  command: "save" | "send" | "undo";
  layer: string;
  run: () => void;
}

const handlers = createMountedList<Handler>();

export function useHandler(command: Handler["command"], run: () => void, enabled = true): void {
  const layer = use(LayerContext);
  const latest = useRef(run);
  useLayoutEffect(() => {
    latest.current = run;
  });
  const handler = useMemo(
    () => ({ command, layer, run: () => latest.current() }),
    [command, layer],
  );
  useListEntry(handlers, enabled ? handler : null);
}

/** Those of the topmost dialog, or of the screen when none is open. */
export function useFrontHandlers(): Handler[] {
  const front = useMountedList(openDialogs).at(-1) ?? SCREEN_LAYER;
  return useMountedList(handlers).filter(({ layer }) => layer === front);
}
