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

  const edit = useCallback<ActionList["edit"]>(
    (key, change) =>
      setEntries((all) => all.map((old) => (old.key === key ? { ...old, ...change(old) } : old))),
    [],
  );
  const namesBeside = (own: Entry): string[] =>
    entries
      .filter((entry) => entry !== own)
      .map(({ form }) => form.id || form.name)
      .filter(Boolean);
  const drafts = entries.map((entry): ActionDraft => {
    const dirty = isDirty(entry);
    return {
      ...entry,
      tool: () => ({ kind: "action", service, form: entry.form, siblings: namesBeside(entry) }),
      dirty,
      blank: entry.form.original === null && !dirty,
    };
  });
  const kept = entries.filter(({ form }) => form.original !== null);

  return {
    drafts,
    selected,
    select,
    edit,
    dirty: kept.length < stored.length || drafts.some(({ dirty }) => dirty),
    add(form = blank) {
      const key = ++lastKey;
      setEntries((all) => [...all, { key, form, baseline: blank }]);
      select(key);
    },
    remove(key) {
      const index = entries.findIndex((entry) => entry.key === key);
      if (key === selected) select((entries[index + 1] ?? entries[index - 1])?.key ?? 0);
      setEntries((all) => all.filter((entry) => entry.key !== key));
    },
  };
}
