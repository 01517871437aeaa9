import { createContext } from "react";
import { createMountedList } from "../state/mountedList";

export const SCREEN_LAYER = "screen";

/** The dialog that a component is in, or else the screen. */
export const LayerContext = createContext(SCREEN_LAYER);

/** The last is on top. */
export const openDialogs = createMountedList<string>();
