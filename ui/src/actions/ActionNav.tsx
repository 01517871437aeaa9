import { Copy, Ellipsis, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand, useLast, useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { useSettled } from "../backend/useSettled";
import { Button, IconButton } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { ToneIcon } from "../controls/Notice";
import { Prompt } from "../controls/Prompt";
import { Refused } from "../editor/Loaded";
import type { Outcome, ToolRow } from "../generated/bindings";
import { sameSubject } from "../project/subjects";
import { Pips } from "../trace/Outcome";
import type { ActionDraft, ActionList } from "./useActionList";

interface Props {
  service: string;
  list: ActionList;
  saved: ToolRow[];
}

export function ActionNav({ service, list, saved }: Props): ReactNode {
  const { t } = useTranslation();
  const lastOutcome = (id: string | null): Outcome | undefined =>
    saved.find(
      ({ subject }) => id !== null && sameSubject(subject, { kind: "action", service, id }),
    )?.last?.outcome;

  return (
    <nav className="side-list" aria-label={t("actions.title")}>
      {list.drafts.map((draft) => (
        <Item
          key={draft.key}
          list={list}
          draft={draft}
          outcome={lastOutcome(draft.form.value.original)}
        />
      ))}
      <Button variant="link" size="m" icon={Plus} onClick={() => list.add()}>
        {t("actions.add")}
      </Button>
    </nav>
  );
}

interface ItemProps {
  list: ActionList;
  draft: ActionDraft;
  outcome: Outcome | undefined;
}

function Item({ list, draft, outcome }: ItemProps): ReactNode {
  const { t } = useTranslation();
  const [deleting, setDeleting] = useState(false);
  const action = draft.form.value;
  const name = action.name || action.id || t("actions.untitled");
  const remove = (): void => list.remove(draft.key);

  // Save takes every action at once, so an error in one that is not on show is flagged here.
  const inspection = useCommand(
    "inspect",
    { draft: useSettled(draft.tool) },
    { enabled: draft.dirty },
  );
  const faulty = useLast(inspection.data)?.problems.some(({ severity }) => severity === "error");
  const current = draft.key === list.selected;

  const duplicate = useTask(async () => {
    // The JSON text holds the id and the name, which the copy must not share.
    const form = action.json === null ? action : await call("switch_action_view", { form: action });
    list.add({ ...form, original: null, id: "", name: t("actions.copyOf", { name: form.name }) });
  });

  return (
    <div className="action-item">
      <button
        type="button"
        title={name}
        aria-current={current}
        onClick={() => list.select(draft.key)}
      >
        <span className="row">
          <span className="action-name medium grow">{name}</span>
          {faulty && draft.dirty && !current ? (
            <ToneIcon tone="error" />
          ) : (
            <Pips outcome={outcome} />
          )}
        </span>
        <span className="row">
          <span className="method">{action.method}</span>
          <span className="mono faint truncate">{action.path}</span>
        </span>
      </button>
      <Menu
        groups={[
          [{ label: t("common.duplicate"), icon: Copy, run: () => duplicate.mutate() }],
          [
            {
              label: t("common.delete"),
              icon: Trash2,
              danger: true,
              run: draft.blank ? remove : () => setDeleting(true),
            },
          ],
        ]}
      >
        <IconButton icon={Ellipsis} size="s" label={t("common.more", { name })} />
      </Menu>
      {deleting && (
        <Prompt
          danger
          title={t("common.deleteTitle", { name })}
          action={t("common.delete")}
          run={remove}
          onClose={() => setDeleting(false)}
        >
          {t("actions.deleteText")}
        </Prompt>
      )}
      {duplicate.error && <Refused message={duplicate.error} onClose={duplicate.reset} />}
    </div>
  );
}
