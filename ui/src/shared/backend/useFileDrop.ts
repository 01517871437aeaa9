import { useEffect, useEffectEvent, useState } from "react";
import { watchDrops } from "./tauri";

/** Hands over the paths of the files dropped on the window. Tells whether one is above it now. */
export function useFileDrop(onDrop: (paths: string[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => watchDrops(setHovering, (paths) => drop(paths)), []);
  return hovering;
}
