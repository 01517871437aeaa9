import { replaceEqualDeep } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NodeForm } from "../../generated/bindings";
import { useEngineQuery, useLastDefined } from "../../shared/backend/queries";
import { useDebounced } from "../../shared/backend/useDebounced";
import { KnownVariables } from "../../shared/completion/useCompletion";
import { Loaded, RefusalDialog } from "../../shared/controls/Loaded";
import { Failure } from "../../shared/controls/Notice";
import { useDraft } from "../../shared/drafts/useDraft";
import { useEditGuard } from "../../shared/drafts/useEditGuard";
import { type OpenedForm, useOpenedForm } from "../../shared/drafts/useOpenedForm";
import { EditorModal } from "../../shared/editor/EditorModal";
import { FormProblems } from "../../shared/form/FormProblems";
import { Panes } from "../../shared/panes/Panes";
import { bind } from "../../shared/state/binding";
import { NodeEditor } from "./NodeEditor";
import { NODE_ICONS, problemsOfNode } from "./nodes";
import { Preview } from "./Preview";
import "./agents.css";

interface Props {
  /** With none, the node that a kept draft has edited. */
  index?: number;
  onClose: () => void;
}

export function NodeDialog({ index, onClose }: Props): ReactNode {
  return (
    <Loaded query={useOpenedForm({ kind: "agents" })} onClose={onClose}>
      {(opened) => <Editor key={opened.key} opened={opened} index={index} onClose={onClose} />}
    </Loaded>
  );
}

function firstEdited({ initial, stored }: OpenedForm<NodeForm[]>): number {
  return Math.max(
    0,
    initial.findIndex((form, at) => replaceEqualDeep(form, stored[at]) !== form),
  );
}

function Editor({ opened, index, onClose }: Props & { opened: OpenedForm<NodeForm[]> }): ReactNode {
  const { t } = useTranslation();
  const [shown] = useState(index ?? firstEdited(opened));
  const { form: list, dirty } = useDraft(opened);
  const forms = list.value;
  const inspection = useEngineQuery("inspect_agents", useDebounced({ forms, shown }));
  const report = useLastDefined(inspection.data);
  const guard = useEditGuard({
    opened,
    edits: { kind: "agents", form: forms },
    dirty,
    onSaved: onClose,
  });
  const node = forms[shown];
  if (!node) return <RefusalDialog message={{ code: "file_changed" }} onClose={onClose} />;

  const { update, set } = list.at(shown);
  const baseline = opened.stored.find(({ name }) => name === node.original) ?? node;
  const draft = { form: bind(node, update, ""), baseline, dirty, changeView: set };
  const offers = report?.offers ?? [];
  return (
    <EditorModal
      size="large"
      icon={NODE_ICONS[node.kind]}
      title={t(`agents.kind.${node.kind}`)}
      subtitle={baseline.name}
      guard={guard}
      onClose={onClose}
    >
      <Panes name="node-panes">
        <FormProblems
          draft={draft}
          problems={problemsOfNode(report?.problems ?? [], shown)}
          attempted
        >
          <KnownVariables value={offers.map(({ name }) => name)}>
            <NodeEditor form={draft.form} offers={offers}>
              <Failure message={inspection.error} />
            </NodeEditor>
          </KnownVariables>
        </FormProblems>
        <Preview
          preview={report?.preview ?? null}
          ends={node.kind === "transfer" || node.kind === "end"}
        />
      </Panes>
    </EditorModal>
  );
}
