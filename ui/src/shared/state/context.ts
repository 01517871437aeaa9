import { type Context, use } from "react";

/** Reads a context that has no sensible default. */
export function useProvided<T>(context: Context<T | null>): T {
  const value = use(context);
  if (value === null) throw new Error("A component is rendered outside its provider.");
  return value;
}
