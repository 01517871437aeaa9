// Where nodes and links go, unless the user has placed them.
import dagre from "@dagrejs/dagre";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Arrow {
  from: number;
  to: number;
  /** Of its label. */
  width: number;
}

/** The turns of a link between its two nodes, and the middle of its label. */
export interface Route {
  through: Point[];
  label: Point;
}

export const LABEL_HEIGHT = 26;
/** Keeps a link off a node's round corners. */
const INSET = 28;
/** Nodes without links stand in rows of this many. */
const ROW = 4;

export function layOut(
  sizes: Omit<Box, keyof Point>[],
  arrows: Arrow[],
  first: number,
): { boxes: Box[]; routes: Route[] } {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 28, edgesep: 16, ranksep: 84 });
  // A loop is broken at the link that comes back, so the first node has to be met first.
  const order = [first, ...[...sizes.keys()].filter((at) => at !== first)];
  for (const at of order) graph.setNode(`n${at}`, { ...sizes[at] });
  for (const [at, { from, to, width }] of arrows.entries())
    graph.setEdge(`n${from}`, `n${to}`, { width, height: LABEL_HEIGHT, labelpos: "c" }, `e${at}`);
  const linked = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const loose = order.slice(1).filter((at) => !linked.has(at));
  for (const [rank, at] of loose.entries())
    graph.setEdge(`n${loose[rank - ROW] ?? first}`, `n${at}`, {}, "under");
  dagre.layout(graph);

  return {
    boxes: sizes.map(({ width, height }, at) => {
      const { x = 0, y = 0 } = graph.node(`n${at}`);
      return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
    }),
    routes: arrows.map(({ from, to }, at) => {
      const {
        points = [],
        x = 0,
        y = 0,
      } = graph.edge({ v: `n${from}`, w: `n${to}`, name: `e${at}` });
      return { through: points.slice(1, -1), label: { x, y } };
    }),
  };
}

/** For a link whose nodes are not where they were laid out. `lane` tells apart the links of one pair. */
export function directRoute(from: Box, to: Box, lane: number): Route {
  const [upper, lower] = from.y <= to.y ? [from, to] : [to, from];
  const gap = lower.y - upper.y - upper.height;
  const label =
    gap >= 2 * LABEL_HEIGHT
      ? { x: to.x + to.width / 2 + lane * 4 * INSET, y: lower.y - gap / 2 }
      : // Side by side, they are joined from below.
        {
          x: (from.x + to.x + to.width) / 2,
          y: Math.max(from.y + from.height, to.y + to.height) + (1.5 + lane * 1.2) * LABEL_HEIGHT,
        };
  return { through: [label], label };
}

/** The corners of a link, from the edge of one node to the edge of the other. */
export function corners(from: Box, to: Box, { through }: Route): Point[] {
  const edgeOf = (box: Box, toward: Point | undefined, share: number): Point => {
    const [middle, x, y] = [box.x + box.width / 2, toward?.x ?? 0, toward?.y ?? 0];
    const isAbove = x > box.x && x < box.x + box.width;
    const wanted = isAbove ? x : middle + (x - middle) * share;
    return {
      x: Math.min(Math.max(wanted, box.x + INSET), box.x + box.width - INSET),
      y: y > box.y ? box.y + box.height : box.y,
    };
  };
  // Links to further nodes leave further out, so that they do not overlap.
  const points = [edgeOf(from, through[0], 0.3), ...through, edgeOf(to, through.at(-1), 0.3)];
  const isDetour =
    through.length === 1 && (through[0]?.y ?? 0) > Math.max(from.y + from.height, to.y + to.height);
  return points.flatMap((point, at) => {
    const next = points[at + 1];
    if (!next || Math.abs(next.x - point.x) < 1) return [point];
    const y = isDetour ? Math.max(point.y, next.y) : (point.y + next.y) / 2;
    return [point, { x: point.x, y }, { x: next.x, y }];
  });
}

export function around(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((it) => it.x)), Math.min(...boxes.map((it) => it.y))];
  const right = Math.max(...boxes.map((it) => it.x + it.width));
  const bottom = Math.max(...boxes.map((it) => it.y + it.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** An SVG path through the corners, which it rounds. It has its own head, as WebKit loses a marker that changes. */
export function arrowPath(points: Point[], radius = 10): string {
  const near = (corner: Point, toward: Point): string => {
    const [dx, dy] = [toward.x - corner.x, toward.y - corner.y];
    const share = Math.min(0.5, radius / Math.hypot(dx, dy));
    return `${corner.x + dx * share} ${corner.y + dy * share}`;
  };
  const steps = points.map((point, at) => {
    const [before, after, here] = [points[at - 1], points[at + 1], `${point.x} ${point.y}`];
    if (!before || !after) return `${before ? "L" : "M"}${here}`;
    return `L${near(point, before)}Q${here} ${near(point, after)}`;
  });
  const back = (points.at(-2)?.y ?? 0) < (points.at(-1)?.y ?? 0) ? -6 : 6;
  return `${steps.join("")}m-5 ${back}l5 ${-back}l5 ${back}`;
}
