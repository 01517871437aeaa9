import { expect, it } from "vitest";
import { arrowPath, corners, directRoute, layOut } from "./layout";

const size = { width: 260, height: 100 };
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it("puts the first node on top, and no node on another", () => {
  const arrows = [
    [2, 0],
    [2, 1],
    [0, 2],
    [1, 3],
    [0, 3],
  ].map(([from, to]) => ({ from, to, width: 120 }));
  for (const links of [arrows, []]) {
    const { boxes } = layOut(Array(12).fill(size), links, 2);
    expect(boxes.filter(({ y }) => y <= boxes[2].y)).toHaveLength(1);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  }
});

it("joins two nodes edge to edge at right angles, wherever they stand", () => {
  const from = { x: 0, y: 0, ...size };
  for (const [x, y] of [
    [0, 300],
    [500, 300],
    [500, 0],
    [-400, -300],
  ]) {
    const to = { x, y, ...size };
    const points = corners(from, to, directRoute(from, to, 0));
    expect([0, 100]).toContain(points[0].y);
    expect([y, y + 100]).toContain(points.at(-1).y);
    expect(points.slice(1).every((it, at) => it.x === points[at].x || it.y === points[at].y)).toBe(
      true,
    );
    expect(arrowPath(points)).not.toContain("NaN");
  }
});
