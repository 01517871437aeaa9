import { Globe } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Loaded } from "../../shared/controls/Loaded";
import { Empty } from "../../shared/controls/Notice";
import { useEditGuard } from "../../shared/drafts/useEditGuard";
import { type OpenedForm, useOpenedForm } from "../../shared/drafts/useOpenedForm";
import { EditorModal } from "../../shared/editor/EditorModal";
import { Panes } from "../../shared/panes/Panes";
import { useProject } from "../../shared/project/project";
import { ModeSwitch } from "../responses";
import { ActionNav } from "./ActionNav";
import { ActionWorkbench } from "./ActionWorkbench";
import { useActionList } from "./useActionList";
import "./actions.css";

interface Props {
  service: string;
  /** The action to show first, or null to begin a new one. */
  start?: string | null;
  onClose: () => void;
}

interface EditorProps extends Omit<Props, "start"> {
  start: Props["start"] | number;
  opened: OpenedForm<ActionForm[]>;
  blank: ActionForm;
  onShow: (position: number) => void;
}

export function ActionsEditor(props: Props): ReactNode {
  const forms = useOpenedForm({ kind: "actions", service: props.service });
  const blank = useEngineQuery("new_action_form", {});
  // The editor starts again when the file changes under it, and comes back to the same action.
  const [position, remember] = useState<number>();
  return (
    <Loaded query={forms} onClose={props.onClose}>
      {(opened) => (
        <Loaded query={blank} onClose={props.onClose}>
          {(form) => (
            <Editor
              key={opened.key}
              {...props}
              start={position ?? props.start}
              opened={opened}
              blank={form}
              onShow={remember}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Editor({ service, start, opened, blank, onShow, onClose }: EditorProps): ReactNode {
  const { t } = useTranslation();
  const row = useProject().services.find(({ id }) => id === service);
  const list = useActionList(service, opened, blank, start);
  const kept = list.drafts.filter((draft) => !draft.blank);
  const position = kept.findIndex(({ key }) => key === list.selected);
  useEffect(() => {
    if (position >= 0) onShow(position);
  }, [position, onShow]);
  const [culprit, setCulprit] = useState<string>();
  const [visited, setVisited] = useState([list.selected]);
  if (!visited.includes(list.selected)) setVisited([...visited, list.selected]);
  const forms = kept.map(({ form }) => form);
  async function showCulprit(): Promise<void> {
    const position = await call("unsavable_action", { forms });
    const draft = position === null ? undefined : kept[position];
    setCulprit(draft && (draft.form.name || draft.form.id || t("actions.untitled")));
    if (draft) list.select(draft.key);
  }
  const edits = { kind: "actions", service, form: forms } as const;
  const guard = useEditGuard({
    opened,
    edits,
    dirty: list.dirty,
    beforeSave: showCulprit,
    onSaved: onClose,
  });

  return (
    <EditorModal
      size="full"
      icon={Globe}
      title={t("actions.title")}
      subtitle={row?.name}
      aside={<ModeSwitch named />}
      guard={guard}
      culprit={culprit}
      saveLabel={t("actions.save")}
      onClose={onClose}
    >
      <Panes name="action-panes" sides={["start", "end"]}>
        <ActionNav list={list} saved={row?.actions ?? []} />
        {list.drafts.length === 0 && (
          <Empty icon={Globe} title={t("actions.empty")} text={t("tools.noActions")} />
        )}
        {list.drafts
          .filter(({ key }) => visited.includes(key))
          .map((draft) => (
            <ActionWorkbench
              key={draft.key}
              service={service}
              baseUrl={row?.baseUrl ?? ""}
              entry={draft}
              onEdit={list.edit}
              shown={draft.key === list.selected}
              saveAttempted={!guard.save.isIdle}
            />
          ))}
      </Panes>
    </EditorModal>
  );
}
