import { useEffect, useEffectEvent, useState } from "react";
import { watchDrops } from "../../shared/backend/tauri";

/** Hands over the path of a file dropped on the window. Tells whether one is above it now. */
export function useFileDrop(onDrop: (path: string) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => watchDrops(setHovering, (path) => drop(path)), []);
  return hovering;
}
