import { replaceEqualDeep, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useId, useState } from "react";
import type { Edits, Message, SaveQuestions, Seen } from "../../generated/bindings";
import { type Task, useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { adoptOverview } from "../project/project";
import { createCounter } from "../state/counter";
import type { OpenedForm } from "./useOpenedForm";

const KEEP_EVERY_MS = 1500;

/** Those of all editors. */
export const saves = createCounter();

/** What the user has answered to a save's questions. */
export type Answers = Pick<Seen, "settle" | "acceptLosses">;

/** What stands between an editor's work and a crash, or a change of the file. */
export interface EditGuard {
  dirty: boolean;
  recoveredAt: number | null;
  /** The file's part changed while the editor held edits. */
  outdated: boolean;
  /** Why the latest edits would not survive a crash. */
  unkept: Message | null;
  save: Task<Answers | undefined>;
  /** Saves any edits, makes a change to the project, and shows the editor again as that leaves it. */
  saveThen: (change: () => Promise<void>) => Promise<void>;
  /** What the last save wanted to know. */
  questions: () => Promise<SaveQuestions>;
  /** Drops the draft, for good. */
  giveUp: () => Promise<unknown>;
  /** Gives the edits up, and shows the file as it is. */
  revert: () => Promise<unknown>;
}

interface Options {
  opened: OpenedForm<unknown>;
  edits: Edits;
  dirty: boolean;
  /** Typed into a service's form, and never into its draft. */
  secret?: string | null;
  beforeSave?: () => Promise<void>;
  onSaved: () => void;
}

export function useEditGuard({
  opened,
  edits,
  dirty,
  secret = null,
  beforeSave,
  onSaved,
}: Options): EditGuard {
  const { seen, recoveredAt, reload } = opened;
  const [unkept, setUnkept] = useState<Message | null>(null);
  const [keeper] = useState(() =>
    draftKeeper(seen, recoveredAt === null ? null : edits, setUnkept),
  );
  const keep = useEffectEvent(() => keeper.keep(dirty ? edits : null));
  useEffect(() => {
    const timer = setInterval(() => keep(), KEEP_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  async function write(answers: Answers | undefined): Promise<void> {
    await beforeSave?.();
    const overview = await call("save_edits", { edits, secret, seen: { ...seen, ...answers } });
    await keeper.end();
    adoptOverview(overview);
    saves.add();
  }
  const save = useTask(write, onSaved);

  async function saveThen(change: () => Promise<void>): Promise<void> {
    const isSaved =
      !dirty ||
      (await write(undefined).then(
        () => true,
        () => false,
      ));
    // Save itself says why not, or asks its question.
    if (!isSaved) return save.mutate(undefined);
    await change().finally(() => keeper.end().then(reload));
  }

  const { data: revision } = useQuery({
    queryKey: ["revision", useId()],
    queryFn: () => call("revision", { editor: seen.editor }),
  });
  const isSaving = save.isPending || save.isSuccess;
  const outdated = revision !== undefined && revision !== seen.revision && !isSaving;
  useEffect(() => {
    if (outdated && !dirty) void keeper.end().then(reload);
  }, [outdated, dirty, keeper, reload]);

  return {
    dirty,
    recoveredAt,
    outdated: outdated && dirty,
    unkept: dirty ? unkept : null,
    save,
    saveThen,
    questions: () => call("save_questions", { edits, seen: { ...seen, ...save.variables } }),
    giveUp: keeper.end,
    revert: () => keeper.end().then(reload),
  };
}

interface Keeper {
  keep: (edits: Edits | null) => void;
  end: () => Promise<unknown>;
}

/** Writes in order, and nothing after its end, so that a late draft cannot outlive a save. */
function draftKeeper(
  { editor, revision }: Seen,
  recovered: Edits | null,
  report: (failure: Message | null) => void,
): Keeper {
  let [kept, ended] = [recovered, false];
  let queue: Promise<unknown> = Promise.resolve();
  function keep(edits: Edits | null): void {
    if (ended || replaceEqualDeep(kept, edits) === kept) return;
    kept = edits;
    const write = (): Promise<unknown> =>
      edits ? call("keep_draft", { revision, edits }) : call("drop_draft", { editor });
    queue = queue.then(write).then(() => report(null), report);
  }
  return {
    keep,
    end() {
      keep(null);
      ended = true;
      return queue;
    },
  };
}
