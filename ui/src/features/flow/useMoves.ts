import { useEffect, useRef, useState } from "react";
import type { FlowActions } from "./flowActions";
import type { Point } from "./layout";

/** A run of arrow keys is one step of Undo. */
const PAUSE_MS = 400;

interface Moves {
  /** By name: where the nodes are that have moved and are not saved yet. */
  moving: Map<string, Point>;
  move: (node: string, to: Point, isHeld: boolean) => void;
}

export function useMoves(change: FlowActions["change"]): Moves {
  const [moving, setMoving] = useState(new Map<string, Point>());
  const waiting = useRef<{ node: string; timer: number; save: () => void }>(null);
  useEffect(() => () => waiting.current?.save(), []);

  function move(node: string, to: Point, isHeld: boolean): void {
    const position = { x: Math.round(to.x), y: Math.round(to.y) };
    setMoving((all) => new Map(all).set(node, position));
    if (waiting.current?.node !== node) waiting.current?.save();
    clearTimeout(waiting.current?.timer);
    waiting.current = null;
    if (isHeld) return;
    const settle = (): void =>
      setMoving((all) => new Map([...all].filter(([, place]) => place !== position)));
    const save = (): void => {
      clearTimeout(timer);
      waiting.current = null;
      change({ kind: "place", node, position }).then(settle, settle);
    };
    const timer = window.setTimeout(save, PAUSE_MS);
    waiting.current = { node, timer, save };
  }
  return { moving, move };
}
