import { use, useMemo } from "react";
import { createMountedList, useListEntry } from "../state/mountedList";
import { LayerContext } from "./layers";

/** A form that holds edits. */
interface Unsaved {
  /** The screen or the dialog that it is in. */
  layer: string;
  giveUp?: () => Promise<unknown>;
}

export const unsavedForms = createMountedList<Unsaved>();

/** Makes the window ask before it loses a form that is `dirty`, and call `giveUp` on a yes. */
export function useUnsaved(dirty: boolean, giveUp?: Unsaved["giveUp"]): void {
  const layer = use(LayerContext);
  const entry = useMemo(() => ({ layer, giveUp }), [layer, giveUp]);
  useListEntry(unsavedForms, dirty ? entry : null);
}

/** The same from inside a dialog, for the component that renders that dialog. */
export function UnsavedMark({ dirty }: { dirty: boolean }): null {
  useUnsaved(dirty);
  return null;
}
