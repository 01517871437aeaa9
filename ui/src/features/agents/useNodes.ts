import { useTranslation } from "react-i18next";
import type { AgentKind, AgentsReport, Message, NodeForm, Problem } from "../../generated/bindings";
import { useEngineQuery, useLastDefined } from "../../shared/backend/queries";
import { useDebounced } from "../../shared/backend/useDebounced";
import { type FormDraft, useDraft } from "../../shared/drafts/useDraft";
import { type EditGuard, useEditGuard } from "../../shared/drafts/useEditGuard";
import type { OpenedForm } from "../../shared/drafts/useOpenedForm";
import { unusedName } from "../../shared/form/unusedName";
import { type Binding, bind } from "../../shared/state/binding";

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
  guard: EditGuard;
  failure: Message | null;
}

/** The project's nodes, edited together. */
export function useNodes(
  opened: OpenedForm<NodeForm[]>,
  { value: wanted, set: show }: Binding<number>,
): Nodes {
  const { t } = useTranslation();
  const { form: list, dirty } = useDraft(opened);
  const forms = list.value;
  const shown = Math.max(0, Math.min(wanted, forms.length - 1));

  const inspection = useEngineQuery("inspect_agents", useDebounced({ forms, shown }));
  const report = useLastDefined(inspection.data);
  const guard = useEditGuard({
    opened,
    edits: { kind: "agents", form: forms },
    dirty,
    onSaved: opened.reload,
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
          baseline: opened.stored.find(({ name }) => name === node.original) ?? node,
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
    guard,
    failure: inspection.error,
  };
}
