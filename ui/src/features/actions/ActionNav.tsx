import { Copy, Ellipsis, Plus, Trash2, Undo2 } from "lucide-react";
import {
  memo,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm, Draft, Outcome, ToolRow } from "../../generated/bindings";
import { useEngineQuery, useLastDefined, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { useHandler } from "../../shared/commands/handlers";
import { Button, IconButton } from "../../shared/controls/Button";
import { RefusalDialog } from "../../shared/controls/Loaded";
import { Menu } from "../../shared/controls/Menu";
import { ToneIcon } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { VirtualList } from "../../shared/controls/VirtualList";
import { StageBars } from "../trace";
import type { ActionList } from "./useActionList";
import { useFieldsOf } from "./useFields";

/** Where the style sheet turns the list into a strip. */
const NARROW = matchMedia("(max-width: 1240px)");
const ITEM_WIDTH = 208;
const ITEM_HEIGHT = 50;

function watchWidth(onChange: () => void): () => void {
  NARROW.addEventListener("change", onChange);
  return () => NARROW.removeEventListener("change", onChange);
}

interface Props {
  list: ActionList;
  saved: ToolRow[];
}

export function ActionNav({ list, saved }: Props): ReactNode {
  const { t } = useTranslation();
  const narrow = useSyncExternalStore(watchWidth, () => NARROW.matches);
  // They outlast a render, so that a key or a scroll does not render every item again.
  const latest = useRef(list);
  useLayoutEffect(() => {
    latest.current = list;
  });
  const [changes] = useState<Changes>({
    select: (key) => latest.current.select(key),
    add: (form) => latest.current.add(form),
    remove: (key) => latest.current.remove(key),
  });
  useHandler("undo", () => list.restore?.(), list.restore !== null);
  const outcomes = useMemo(
    () =>
      new Map<string | null, Outcome | undefined>(
        saved.flatMap(({ subject, last }) =>
          subject.kind === "action" ? [[subject.id, last?.outcome] as const] : [],
        ),
      ),
    [saved],
  );

  return (
    <nav className="side-list" aria-label={t("actions.title")}>
      <VirtualList
        key={String(narrow)}
        items={list.drafts}
        keyOf={({ key }) => key}
        rowSize={narrow ? ITEM_WIDTH : ITEM_HEIGHT}
        gap={2}
        horizontal={narrow}
        within=".side-list"
        current={list.drafts.findIndex(({ key }) => key === list.selected)}
      >
        {(draft) => (
          <Item
            action={draft.form}
            id={draft.key}
            blank={draft.blank}
            current={draft.key === list.selected}
            outcome={outcomes.get(draft.form.original)}
            unchecked={draft.dirty && draft.key !== list.selected ? draft.tool() : null}
            changes={changes}
          />
        )}
      </VirtualList>
      <Button variant="link" size="m" icon={Plus} onClick={() => list.add()}>
        {t("actions.add")}
      </Button>
      {list.restore && (
        <Button variant="link" size="m" icon={Undo2} onClick={list.restore}>
          {t("actions.restore")}
        </Button>
      )}
    </nav>
  );
}

type Changes = Pick<ActionList, "select" | "add" | "remove">;

interface ItemProps {
  id: number;
  action: ActionForm;
  blank: boolean;
  current: boolean;
  outcome: Outcome | undefined;
  /** Its draft, when it is edited and not on show. */
  unchecked: Draft | null;
  changes: Changes;
}

const Item = memo(function Item({
  id,
  action,
  blank,
  current,
  outcome,
  unchecked,
  changes,
}: ItemProps): ReactNode {
  const { t } = useTranslation();
  const [deleting, setDeleting] = useState(false);
  const fields = useFieldsOf(action);
  const name = fields.name || fields.id || t("actions.untitled");
  const remove = (): void => changes.remove(id);
  const pips = <StageBars outcome={outcome} />;

  const duplicate = useTask(async () => {
    // The JSON text holds the id and the name, which the copy must not share.
    const form = action.json === null ? action : await call("switch_action_view", { form: action });
    changes.add({
      ...form,
      original: null,
      id: "",
      name: t("actions.copyOf", { name: form.name }),
    });
  });

  return (
    <div className="action-item">
      <button type="button" title={name} aria-current={current} onClick={() => changes.select(id)}>
        <span className="row">
          <span className="action-name medium grow">{name}</span>
          {unchecked ? <Flag draft={unchecked}>{pips}</Flag> : pips}
        </span>
        <span className="row">
          <span className="method">{fields.method}</span>
          <span className="mono faint truncate">{fields.path}</span>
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
              run: blank ? remove : () => setDeleting(true),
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
      {duplicate.error && <RefusalDialog message={duplicate.error} onClose={duplicate.reset} />}
    </div>
  );
});

/** Save takes every action at once, so an error in one that is not on show is flagged here. */
function Flag({ draft, children }: { draft: Draft; children: ReactNode }): ReactNode {
  const report = useLastDefined(useEngineQuery("inspect", { draft: useDebounced(draft) }).data);
  const faulty = report?.problems.some(({ severity }) => severity === "error");
  return faulty ? <ToneIcon tone="error" /> : children;
}
