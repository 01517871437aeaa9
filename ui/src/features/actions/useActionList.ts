import { useCallback, useState } from "react";
import type { ActionForm, Draft } from "../../generated/bindings";
import { type Edited, isDirty } from "../../shared/drafts/draft";
import type { OpenedForm } from "../../shared/drafts/useOpenedForm";

interface Entry extends Edited<ActionForm> {
  key: number;
}

export interface ActionDraft extends Entry {
  dirty: boolean;
  /** Added and never touched. Saving leaves it out. */
  blank: boolean;
  /** As the engine takes it. It names every other action, so it is only built when asked for. */
  tool: () => Draft;
}

export interface ActionList {
  drafts: ActionDraft[];
  selected: number;
  dirty: boolean;
  select: (key: number) => void;
  edit: (key: number, change: (old: Edited<ActionForm>) => Edited<ActionForm>) => void;
  add: (form?: ActionForm) => void;
  remove: (key: number) => void;
  /** Brings back the action that was removed last. Null when none was. */
  restore: (() => void) | null;
}

let lastKey = 0;

/** The actions of a service, edited together. `start` is an id, a position, or null to begin a new action. */
export function useActionList(
  service: string,
  { stored, initial }: OpenedForm<ActionForm[]>,
  blank: ActionForm,
  start?: string | number | null,
): ActionList {
  const [entries, setEntries] = useState<Entry[]>(() => {
    const forms = start === null || initial.length === 0 ? [...initial, blank] : initial;
    const baselines = new Map(stored.map((form) => [form.original, form]));
    return forms.map((form) => ({
      key: ++lastKey,
      form,
      baseline: baselines.get(form.original) ?? blank,
    }));
  });
  const [selected, select] = useState(
    () =>
      (
        entries.findLast(({ form }, at) => form.original === start || at === start) ??
        entries.find(isDirty) ??
        entries[0]
      )?.key ?? 0,
  );

  const [removed, setRemoved] = useState<{ entry: Entry; index: number }[]>([]);
  const edit = useCallback<ActionList["edit"]>(
    (key, change) =>
      setEntries((all) => all.map((old) => (old.key === key ? { ...old, ...change(old) } : old))),
    [],
  );
  const changed = entries.filter(isDirty);
  const asDraft = (own: Entry): Draft => ({
    kind: "action",
    service,
    form: own.form,
    removed: removed.flatMap(({ entry }) => entry.form.original ?? []),
    edited: changed.filter((other) => other !== own).map(({ form }) => form),
  });
  const drafts = entries.map((entry): ActionDraft => {
    const dirty = changed.includes(entry);
    return {
      ...entry,
      tool: () => asDraft(entry),
      dirty,
      blank: entry.form.original === null && !dirty,
    };
  });
  const kept = entries.filter(({ form }) => form.original !== null);

  const last = removed.at(-1);
  function restore({ entry, index }: (typeof removed)[number]): void {
    setRemoved(removed.slice(0, -1));
    setEntries((all) => [...all.slice(0, index), entry, ...all.slice(index)]);
    select(entry.key);
  }
  return {
    restore: last ? () => restore(last) : null,
    drafts,
    selected,
    select,
    edit,
    dirty: kept.length < stored.length || changed.length > 0,
    add(form = blank) {
      const key = ++lastKey;
      setEntries((all) => [...all, { key, form, baseline: blank }]);
      select(key);
    },
    remove(key) {
      const index = entries.findIndex((entry) => entry.key === key);
      const entry = entries[index];
      if (entry && !drafts[index]?.blank) setRemoved([...removed, { entry, index }]);
      if (key === selected) select((entries[index + 1] ?? entries[index - 1])?.key ?? 0);
      setEntries((all) => all.filter((entry) => entry.key !== key));
    },
  };
}
