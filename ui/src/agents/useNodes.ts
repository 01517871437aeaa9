import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { refetch, type Task, useCommand, useLast, useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { useSettled } from "../backend/useSettled";
import { bind, orElse, useBinding } from "../form/binding";
import { isDirty } from "../form/draft";
import { unusedName } from "../form/unusedName";
import type { FormDraft } from "../form/useDraft";
import type { AgentKind, AgentsReport, Message, NodeForm, Problem } from "../generated/bindings";
import { adoptOverview } from "../project/project";
import { useNavigation, useUnsaved } from "../shell/navigation";

export interface Nodes {
  forms: NodeForm[];
  shown: number;
  show: (index: number) => void;
  /** Of the node on show. Null when there are no nodes. */
  draft: FormDraft<NodeForm> | null;
  report: AgentsReport | undefined;
  /** With fields that start at the node. */
  problemsOf: (index: number) => Problem[];
  add: (kind: AgentKind) => void;
  /** Removes the node on show. */
  remove: () => void;
  dirty: boolean;
  save: Task;
  discard: () => void;
  failure: Message | null;
}

/** The project's nodes, which follow what is `stored` until the user edits them. */
export function useNodes(stored: NodeForm[]): Nodes {
  const { t } = useTranslation();
  const edits = useBinding<NodeForm[] | null>(null);
  const list = orElse(edits, stored);
  const forms = list.value;
  const dirty = isDirty({ form: forms, baseline: stored });
  useUnsaved(dirty);

  const { place } = useNavigation();
  const [wanted, show] = useState(place.item ?? 0);
  useEffect(() => {
    if (place.item !== undefined) show(place.item);
  }, [place]);
  const shown = Math.max(0, Math.min(wanted, forms.length - 1));

  const inspection = useCommand("inspect_agents", useSettled({ forms, shown }));
  const report = useLast(inspection.data);
  const save = useTask<void, unknown>(async () => {
    adoptOverview(await call("save_agents", { forms }));
    await refetch("node_forms");
    edits.set(null);
  });

  const node = forms[shown];
  const { update, set } = list.at(shown);
  return {
    forms,
    shown,
    show,
    draft: node
      ? {
          form: bind(node, update, ""),
          baseline: stored.find(({ name }) => name === node.original) ?? node,
          dirty,
          changeView: set,
        }
      : null,
    report,
    problemsOf(index) {
      const prefix = `agents.${index}.`;
      return (report?.problems ?? [])
        .filter(({ field }) => field.startsWith(prefix))
        .map((problem) => ({ ...problem, field: problem.field.slice(prefix.length) }));
    },
    add(kind) {
      const name = unusedName(
        t(`agents.name.${kind}`),
        forms.map(({ name }) => name),
      );
      const blank = {
        original: null,
        prompt: "",
        transition: "",
        tools: [],
        startup: [],
        rest: "",
      };
      const at = kind === "welcome" ? 0 : forms.length;
      list.set(forms.toSpliced(at, 0, { ...blank, name, kind }));
      show(at);
    },
    remove: () => list.set(forms.toSpliced(shown, 1)),
    dirty,
    save,
    discard() {
      edits.set(null);
      save.reset();
    },
    failure: save.error ?? inspection.error,
  };
}
