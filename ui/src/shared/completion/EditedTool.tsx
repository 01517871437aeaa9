import { createContext, type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import type { Draft } from "../../generated/bindings";

/** Read when a field asks for its completions, so that a key does not render every field again. */
export const EditedToolContext = createContext<RefObject<[string, Draft]> | null>(null);

interface Props {
  test: string;
  draft: Draft;
  children: ReactNode;
}

/** Tells the fields inside of their tool's test pane and draft. */
export function EditedTool({ test, draft, children }: Props): ReactNode {
  const latest = useRef<[string, Draft]>([test, draft]);
  useLayoutEffect(() => {
    latest.current = [test, draft];
  });
  return <EditedToolContext value={latest}>{children}</EditedToolContext>;
}
