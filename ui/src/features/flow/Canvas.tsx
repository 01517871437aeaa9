import {
  Background,
  getViewportForBounds,
  type NodeChange,
  Panel,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  useViewportStore,
} from "@xyflow/react";
import { Maximize, Minus, Plus } from "lucide-react";
import {
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useEffectEvent,
} from "react";
import { useTranslation } from "react-i18next";
import type { NodeCard } from "../../generated/bindings";
import { IconButton } from "../../shared/controls/Button";
import { Card, type CardNode } from "./Card";
import type { FlowActions } from "./flowActions";
import { LinkLine } from "./LinkLine";
import type { Box } from "./layout";
import { useGraph } from "./useGraph";
import { useMoves } from "./useMoves";
import "@xyflow/react/dist/base.css";

const NODE_TYPES = { card: Card };
const EDGE_TYPES = { link: LinkLine };
const SMALLEST_ZOOM = 0.08;
/** Past this many, all of them at once could not be read, so the view starts at the selected one. */
const MOST_IN_VIEW = 16;

interface Props {
  cards: NodeCard[];
  selected: number;
  /** Every node is shown again when it changes. */
  framing: number;
  actions: FlowActions;
}

export function Canvas(props: Props): ReactNode {
  return (
    <ReactFlowProvider>
      <Surface {...props} />
    </ReactFlowProvider>
  );
}

function surroundings({ x, y, width, height }: Box): Box {
  return { x: x - 2 * width, y: y - height, width: 5 * width, height: 6 * height };
}

function nodeAt({ target }: SyntheticEvent): number | null {
  const id =
    target instanceof Element && target.closest(".react-flow__node")?.getAttribute("data-id");
  return id ? Number(id) : null;
}

function Surface({ cards, selected, framing, actions }: Props): ReactNode {
  const { t } = useTranslation();
  const view = useReactFlow();
  const { moving, move } = useMoves(actions.change);
  const { nodes, edges, extent } = useGraph(cards, selected, moving);
  const [width, height] = [
    useViewportStore((state) => state.width),
    useViewportStore((state) => state.height),
  ];
  const node = nodes[selected];
  const box = node && { ...node.position, width: node.width ?? 0, height: node.height ?? 0 };

  const show = (part: Box): void =>
    void view.setViewport(getViewportForBounds(part, width, height, SMALLEST_ZOOM, 1, "28px"));
  const frame = useEffectEvent((_cause: string) =>
    show(box && cards.length > MOST_IN_VIEW ? surroundings(box) : extent),
  );
  const cause = `${framing}/${cards.length}/${edges.length}/${width > 0}`;
  useEffect(() => frame(cause), [cause]);

  const reveal = useEffectEvent((_node: number) => {
    const { x, y, zoom } = view.getViewport();
    if (!box) return;
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const [left, top] = [x + middle.x * zoom, y + middle.y * zoom];
    if (left < 0 || left > width || top < 0 || top > height)
      void view.setCenter(middle.x, middle.y, { zoom });
  });
  useEffect(() => reveal(selected), [selected]);

  function onNodesChange(changes: Iterable<NodeChange<CardNode>>): void {
    for (const change of changes) {
      const card = change.type === "position" && cards[Number(change.id)];
      if (card && change.position) move(card.name, change.position, change.dragging === true);
    }
  }

  function editLink(id: string): void {
    const [from = 0, at = 0] = id.split("/").map(Number);
    const [card, old] = [cards[from], cards[from]?.links[at]];
    if (card && old) actions.editLink({ from: card.name, old });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const index = nodeAt(event);
    const card = index === null ? undefined : cards[index];
    if (index === null || !card || event.ctrlKey || event.metaKey || event.altKey) return;
    const mayLink = cards.length > 1 && (card.kind === "welcome" || card.kind === "agent");
    if (event.key === "Enter") actions.edit(index);
    else if (event.key.toLowerCase() === "l" && mayLink)
      actions.editLink({ from: card.name, old: null });
    else if (event.key === "Delete" || event.key === "Backspace") actions.askToDelete(card.name);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <ReactFlow
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      elevateNodesOnSelect={false}
      minZoom={SMALLEST_ZOOM}
      maxZoom={1.5}
      panOnScroll
      zoomOnDoubleClick={false}
      edgesFocusable={false}
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      nodeDragThreshold={4}
      proOptions={{ hideAttribution: true }}
      ariaLabelConfig={{
        "node.a11yDescription.default": t("flow.keys"),
        "node.a11yDescription.keyboardDisabled": t("flow.keys"),
        "node.a11yDescription.ariaLiveMessage": () => t("flow.moved"),
      }}
      onNodesChange={onNodesChange}
      onNodeClick={(_event, { id }) => actions.select(Number(id))}
      onNodeDoubleClick={(_event, { id }) => actions.edit(Number(id))}
      onEdgeClick={(_event, { id }) => editLink(id)}
      onFocus={(event) => {
        const index = nodeAt(event);
        if (index !== null) actions.select(index);
      }}
      onKeyDownCapture={onKeyDown}
      isValidConnection={({ source, target }) => source !== target}
      onConnect={({ source, target }) => {
        const [from, to] = [cards[Number(source)], cards[Number(target)]];
        if (from && to) actions.editLink({ from: from.name, old: null, to: to.name });
      }}
    >
      <Background gap={20} size={1.5} color="var(--line-strong)" />
      <Panel position="bottom-right" className="flow-zoom card">
        <IconButton icon={Minus} label={t("flow.zoomOut")} onClick={() => view.zoomOut()} />
        <IconButton icon={Plus} label={t("flow.zoomIn")} onClick={() => view.zoomIn()} />
        <IconButton icon={Maximize} label={t("flow.fit")} onClick={() => show(extent)} />
      </Panel>
    </ReactFlow>
  );
}
