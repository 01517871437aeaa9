import type { ReactNode } from "react";
import { call } from "../../shared/backend/tauri";
import { CopyButton } from "../../shared/controls/CopyButton";

/** Copies calls in the shape of the platform's `call.tool_calls`. */
export function CopyToolCalls({ ids, children }: { ids: number[]; children: string }): ReactNode {
  return (
    <CopyButton size="m" text={() => call("tool_calls_json", { ids })}>
      {children}
    </CopyButton>
  );
}
