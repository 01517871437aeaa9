import { useEffect, useEffectEvent, useState } from "react";
import type { Message, RecordChoice, RecordTally } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { type Place, useNavigation } from "../../shared/navigation/navigation";
import { adoptRehearsal } from "../rehearsal-state";

const POLL_MS = 150;

export interface Records {
  /** One record opens as a rehearsal, and several are summed up. */
  read: (paths: string[]) => void;
  /** In percent, while they are read. */
  progress: number | null;
  tally: RecordTally | null;
  open: (choice: RecordChoice) => void;
  failure: Message | null;
  /** Set while a record waits to replace a rehearsal that is not saved. */
  replacing: { go: () => Promise<void>; cancel: () => void } | null;
}

/** It outlives the screen, since each of its calls leads to another one. */
let lastTally: { project: string; tally: RecordTally } | null = null;

export function useRecords(project: string, onTally: () => void): Records {
  const { place, go } = useNavigation();
  const [tally, setTally] = useState(lastTally?.project === project ? lastTally.tally : null);

  async function show(choice: RecordChoice, discards: boolean): Promise<void> {
    adoptRehearsal(await call("open_record", { choice, discards }));
    go({ screen: "rehearsal" });
  }

  const opening = useTask((choice: RecordChoice) => show(choice, false));
  const reading = useTask(async (paths: string[]) => {
    opening.reset();
    const tally = await call("tally_records", { paths });
    if (tally.only && tally.skipped.length === 0) return opening.mutate({ file: tally.only });
    lastTally = { project, tally };
    setTally(tally);
    onTally();
  });
  const percent = useEngineQuery(
    "records_progress",
    {},
    { enabled: reading.isPending, refetchInterval: POLL_MS },
  ).data;
  const arrive = useEffectEvent(({ records }: Place) => records && reading.mutate(records));
  useEffect(() => void arrive(place), [place]);

  const held = opening.error?.code === "rehearsal_unsaved" ? opening.variables : undefined;
  return {
    read: reading.mutate,
    progress: reading.isPending ? (percent ?? 0) : null,
    tally,
    open: opening.mutate,
    failure: reading.error ?? (held ? null : opening.error),
    replacing: held ? { go: () => show(held, true), cancel: opening.reset } : null,
  };
}
