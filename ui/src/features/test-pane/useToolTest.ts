import { useState } from "react";
import type {
  Draft,
  Message,
  Problem,
  Report,
  TestInput,
  TraceView,
  TreeState,
} from "../../generated/bindings";
import {
  refetch,
  type Task,
  useEngineQuery,
  useLastDefined,
  useTask,
} from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { useLatestReply } from "../../shared/backend/useLatestReply";
import { refreshProject } from "../../shared/project/project";
import { type Binding, onSet, orElse, useBinding } from "../../shared/state/binding";
import { NO_INPUT } from "../arguments";
import { useTestId } from "./useTestId";

export interface ToolTest {
  id: string;
  draft: Draft;
  report: Report | undefined;
  problems: Problem[];
  input: Binding<TestInput>;
  /** The saved response to answer with. Null lets the arguments select one. */
  response: Binding<string | null>;
  switchInput: Task<void, TestInput>;
  send: Task;
  /** Send has been pressed at least once. */
  attempted: boolean;
  trace: TraceView | null;
  tree: Binding<TreeState>;
  /** Why the report or the stages could not follow the latest edit. */
  failure: Message | null;
}

/** Inspects a draft as it is edited, sends it, and keeps the stages in step with it. */
export function useToolTest(draft: Draft, enabled = true): ToolTest {
  const id = useTestId();
  // Problems wait for a pause, or they would come and go under a half-typed word.
  const settled = useDebounced(draft);
  const inspection = useEngineQuery("inspect", { draft: settled }, { enabled });
  const report = useLastDefined(inspection.data);

  // The arguments follow the draft's examples until the user makes them their own.
  const typed = useBinding<TestInput | null>(null);
  const starting = useEngineQuery(
    "starting_input",
    { draft: settled },
    { enabled: enabled && !typed.value },
  );
  const input = orElse(typed, useLastDefined(starting.data) ?? NO_INPUT);
  const switchInput = useTask(
    () => call("switch_arguments_view", { draft, input: input.value }),
    input.set,
  );

  // The one that was picked may have been renamed or removed since.
  const [picked, pick] = useState<string | null>(null);
  const exists = draft.form.savedResponses.some(({ name }) => name === picked);
  const response = onSet(exists ? picked : null, pick);

  const [answered, setAnswered] = useState(false);
  const tree = useBinding<TreeState>({ toggled: [], more: [] });
  const trace = useLatestReply("trace", { test: id, draft, tree: tree.value }, enabled && answered);
  const send = useTask<void, unknown>(async () => {
    const sent = typed.value ?? (await call("starting_input", { draft }));
    typed.update((since) => since ?? sent);
    const sending = call("send", { test: id, draft, input: sent, response: response.value });
    // A cancelled call is the tool's last one too.
    await sending.finally(() => void refreshProject());
    setAnswered(true);
    await refetch("trace");
  });

  return {
    id,
    draft,
    report,
    problems: report?.problems ?? [],
    input,
    response,
    switchInput,
    send,
    attempted: !send.isIdle,
    trace: trace.data ?? null,
    tree,
    failure: inspection.error ?? trace.error,
  };
}
