import { replaceEqualDeep } from "@tanstack/react-query";
import { useEffect, useState } from "react";

const PAUSE_MS = 120;

/** The value as it stood at the last pause in typing. Compared by content, not by identity. */
export function useDebounced<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const next = replaceEqualDeep(settled, value);
    if (next === settled) return;
    const timer = setTimeout(() => setSettled(next), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [settled, value]);
  return settled;
}
