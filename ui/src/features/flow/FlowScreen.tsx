import { Headset, Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { AgentKind } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { Empty, Failure, Loading, Note } from "../../shared/controls/Notice";
import { useNavigation, useOpen } from "../../shared/navigation/navigation";
import { Panes } from "../../shared/panes/Panes";
import { NODE_ICONS } from "../agents";
import { Canvas } from "./Canvas";
import { DeletePrompt } from "./DeletePrompt";
import { changeFlow, type FlowActions, type LinkEdit } from "./flowActions";
import { LinkPrompt } from "./LinkPrompt";
import { NodePane } from "./NodePane";
import "./flow.css";

const KINDS: AgentKind[] = ["welcome", "agent", "transfer", "end"];

export function FlowScreen(): ReactNode {
  const { t } = useTranslation();
  const [{ place }, open] = [useNavigation(), useOpen()];
  const { data: cards, error } = useEngineQuery("node_cards", {});
  const [wanted, select] = useState(place.item ?? 0);
  useEffect(() => {
    if (place.item !== undefined) select(place.item);
  }, [place]);
  const [link, editLink] = useState<LinkEdit | null>(null);
  const [doomed, askToDelete] = useState<string | null>(null);
  // Raised to show every node again.
  const [framing, reframe] = useState(0);

  const edit = (index: number): void => open({ kind: "agents", index });
  const change = useTask(changeFlow);
  const add = useTask(async (nodeKind: AgentKind) => {
    const { nodes } = await changeFlow({ kind: "add", nodeKind, name: t(`flow.name.${nodeKind}`) });
    select(nodes.length - 1);
    edit(nodes.length - 1);
  });
  const tidy = useTask(
    () => changeFlow({ kind: "tidy" }),
    () => reframe(framing + 1),
  );
  const actions: FlowActions = { select, edit, editLink, askToDelete, change: change.mutateAsync };

  const selected = Math.min(wanted, (cards?.length ?? 0) - 1);
  const card = cards?.[selected];
  const hasWelcome = cards?.some(({ kind }) => kind === "welcome");
  const kinds = KINDS.filter((kind) => kind !== "welcome" || !hasWelcome).map((kind) => ({
    label: t(`agents.kind.${kind}`),
    detail: t(`agents.kindHint.${kind}`),
    icon: NODE_ICONS[kind],
    run: () => add.mutate(kind),
  }));
  const failure = error ?? change.error ?? add.error ?? tidy.error;

  return (
    <>
      <header className="flow-header row">
        <h1>{t("agents.title")}</h1>
        <span className="caption grow truncate">{card && t("flow.hint")}</span>
        {card && (
          <>
            <Button variant="ghost" onClick={() => tidy.mutate()}>
              {t("flow.tidy")}
            </Button>
            <Menu align="end" groups={[kinds]}>
              <Button variant="primary" icon={Plus}>
                {t("flow.add")}
              </Button>
            </Menu>
          </>
        )}
      </header>
      {failure && (
        <div className="flow-failure">
          <Failure message={failure} />
        </div>
      )}
      {cards?.length === 0 && (
        <Empty icon={Headset} title={t("flow.empty")} text={t("flow.emptyText")}>
          <Button variant="primary" onClick={() => add.mutate("welcome")}>
            {t("flow.addWelcome")}
          </Button>
        </Empty>
      )}
      {cards && card && (
        <Panes name="flow-panes">
          <section className="pane flow-canvas" aria-label={t("flow.canvas")}>
            <Canvas cards={cards} selected={selected} framing={framing} actions={actions} />
            {cards.length > 1 && cards.every(({ links }) => links.length === 0) && (
              <Note tone="hint">{t("flow.noLinks")}</Note>
            )}
          </section>
          <NodePane card={card} index={selected} canLink={cards.length > 1} actions={actions} />
        </Panes>
      )}
      {!cards && !error && <Loading />}
      {link && <LinkPrompt edit={link} onClose={() => editLink(null)} />}
      {doomed !== null && <DeletePrompt node={doomed} onClose={() => askToDelete(null)} />}
    </>
  );
}
