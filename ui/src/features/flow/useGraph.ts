import { replaceEqualDeep } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NodeCard } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { useProject } from "../../shared/project/project";
import { type CardNode, sizeOf } from "./Card";
import type { LinkEdge } from "./LinkLine";
import {
  around,
  arrowPath,
  type Box,
  corners,
  directRoute,
  LABEL_HEIGHT,
  layOut,
  type Point,
} from "./layout";
import { nodeProblems } from "./nodeProblems";
import { useCondition } from "./useCondition";

const LETTER_WIDTH = 6.6;
const WIDEST_LABEL = 240;

/** The same objects for as long as they are equal, so that only what changed is laid out or drawn again. */
function useShared<T>(value: T): T {
  const [last, setLast] = useState(value);
  const shared = replaceEqualDeep(last, value);
  if (shared !== last) setLast(shared);
  return shared;
}

function labelBox({ x, y }: Point, text: string): Box {
  const width = Math.min(WIDEST_LABEL, 24 + text.length * LETTER_WIDTH);
  return { x: x - width / 2, y: y - LABEL_HEIGHT / 2, width, height: LABEL_HEIGHT };
}

/** A node's id is its position in the project, and a link's adds its position in that node. */
export function useGraph(
  cards: NodeCard[],
  selected: number,
  moving: Map<string, Point>,
): { nodes: CardNode[]; edges: LinkEdge[]; extent: Box } {
  const { t } = useTranslation();
  const [{ problems }, condition] = [useProject(), useCondition()];
  const call = useEngineQuery("rehearse", { played: { kind: "look" } }).data;
  const current = call?.unsaved || call?.scenario ? call.node : null;

  const worst = cards.map(({ name }, index) => nodeProblems(problems, index, name)[0]);
  const indexes = new Map(cards.map(({ name }, index) => [name, index]));
  const links = cards.flatMap(({ links }, from) =>
    links.flatMap((link, at) => {
      const to = indexes.get(link.to);
      return to === undefined ? [] : [{ id: `${from}/${at}`, from, to, text: condition(link) }];
    }),
  );
  const shape = useShared({
    sizes: cards.map((card, index) => sizeOf(card, worst[index] !== undefined)),
    arrows: links.map(({ from, to, text }) => ({
      from,
      to,
      width: labelBox({ x: 0, y: 0 }, text).width,
    })),
    first: Math.max(
      0,
      cards.findIndex(({ kind }) => kind === "welcome"),
    ),
  });
  const laid = useMemo(() => layOut(shape.sizes, shape.arrows, shape.first), [shape]);

  const placed = cards.map(({ name, position }) => moving.get(name) ?? position);
  const boxes = laid.boxes.map((box, index) => ({ ...box, ...placed[index] }));
  const nodes = cards.flatMap((card, index): CardNode[] => {
    const box = boxes[index];
    if (!box) return [];
    const { x, y, ...size } = box;
    const data = { card, problem: worst[index], isCurrent: card.name === current };
    const ariaLabel = `${card.name}, ${t(`agents.kind.${card.kind}`)}`;
    return [
      {
        id: `${index}`,
        type: "card",
        position: { x, y },
        ...size,
        measured: size,
        selected: index === selected,
        ariaLabel,
        data,
      },
    ];
  });

  const lanes = new Map<string, number>();
  const edges = links.flatMap(({ id, from, to, text }, index): LinkEdge[] => {
    const [start, end, pair] = [
      boxes[from],
      boxes[to],
      `${Math.min(from, to)}/${Math.max(from, to)}`,
    ];
    if (!start || !end) return [];
    const lane = lanes.get(pair) ?? 0;
    lanes.set(pair, lane + 1);
    const route =
      (!placed[from] && !placed[to] && laid.routes[index]) || directRoute(start, end, lane);
    const isOfSelected = to === selected;
    const name = t("flow.linkName", {
      from: cards[from]?.name ?? "",
      to: cards[to]?.name ?? "",
      condition: text,
    });
    const data = {
      path: arrowPath(corners(start, end, route)),
      label: route.label,
      text,
      name,
      isOfSelected,
    };
    return [
      {
        id,
        type: "link",
        source: `${from}`,
        target: `${to}`,
        domAttributes: { "aria-hidden": true },
        data,
      },
    ];
  });
  const labels = edges.flatMap(({ data }) => (data ? [labelBox(data.label, data.text)] : []));
  return useShared({ nodes, edges, extent: around([...boxes, ...labels]) });
}
