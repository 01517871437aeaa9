import { replaceEqualDeep } from "@tanstack/react-query";
import { useState } from "react";

/** The same object for as long as its content is the same, so that what depends on it need not render again. */
export function useSame<T>(value: T): T {
  const [known, setKnown] = useState(value);
  const latest = replaceEqualDeep(known, value);
  if (latest !== known) setKnown(latest);
  return latest;
}
