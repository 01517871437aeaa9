import { useEffect, useState } from "react";
import { call } from "../../shared/backend/tauri";

let count = 0;

/** The name under which the engine keeps a pane's last answer, until the pane closes. */
export function useTestId(): string {
  const [test] = useState(() => `test-${++count}`);
  useEffect(
    () => () => void Promise.allSettled([call("cancel", { test }), call("forget_test", { test })]),
    [test],
  );
  return test;
}
