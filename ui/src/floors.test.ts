import ts from "typescript";
import { describe, expect, it } from "vitest";

/** From the bottom up. `main.tsx` stands above them all. */
const FLOORS = ["generated", "shared", "features", "shell", "main.tsx"];

/** The text of each file, by its path under `src`. */
type Sources = Record<string, string>;

interface Import {
  file: string;
  specifier: string;
  /** The path under `src` that the specifier leads to. */
  target: string;
}

function importsOf(sources: Sources): Import[] {
  return Object.entries(sources).flatMap(([file, source]) =>
    ts.preProcessFile(source).importedFiles.flatMap(({ fileName: specifier }) => {
      if (!/^[./]/.test(specifier)) return [];
      const { pathname } = new URL(specifier, `file:///src/${file}`);
      // The engine's messages are outside `src`.
      if (!pathname.startsWith("/src/")) return [];
      return [{ file, specifier, target: pathname.slice("/src/".length).replace(/\/$/, "") }];
    }),
  );
}

function floorOf(path: string): number {
  return FLOORS.indexOf(path.split("/")[0] ?? "");
}

function folderOf(path: string): string {
  return path.split("/").slice(0, 2).join("/");
}

function show({ file, specifier }: Import): string {
  return `${file} imports "${specifier}"`;
}

function passesIndex({ file, target }: Import): boolean {
  const folder = folderOf(target);
  if (!folder.startsWith("features/") || target === folder) return false;
  // The window tests bundle the catalog alone, so it must draw in no component.
  return !(file === "shell/i18n/catalog.ts" && target === `${folder}/strings`);
}

/** Each cycle as its imports, one for each step from a folder to the next. */
function cyclesIn(imports: Import[]): Import[][] {
  const cycles: Import[][] = [];
  const seen = new Set<string>();
  function visit(folder: string, trail: Import[]): void {
    const start = trail.findIndex(({ file }) => folderOf(file) === folder);
    if (start >= 0) cycles.push(trail.slice(start));
    if (seen.has(folder)) return;
    seen.add(folder);
    const leaving = imports.filter(({ file }) => folderOf(file) === folder);
    const steps = new Map(leaving.map((step) => [folderOf(step.target), step]));
    for (const [next, step] of steps) visit(next, [...trail, step]);
  }
  for (const { file } of imports) visit(folderOf(file), []);
  return cycles;
}

function violations(sources: Sources): string[] {
  const imports = importsOf(sources).filter(
    ({ file, target }) => folderOf(file) !== folderOf(target),
  );
  const upward = imports.filter(({ file, target }) => floorOf(target) > floorOf(file));
  const level = imports.filter(({ file, target }) => floorOf(target) === floorOf(file));
  return [
    ...Object.keys(sources).flatMap((file) => (floorOf(file) < 0 ? `${file} is on no floor` : [])),
    ...upward.map((step) => `${show(step)}, from a higher floor`),
    ...imports.filter(passesIndex).map((step) => `${show(step)}, past the feature's index`),
    ...cyclesIn(level).map((cycle) => `A cycle: ${cycle.map(show).join(", ")}`),
  ];
}

it("finds the floors of the interface in order", () => {
  const files = import.meta.glob<string>("/src/**/*.{ts,tsx}", {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const sources = Object.fromEntries(
    Object.entries(files).map(([path, source]) => [path.slice("/src/".length), source]),
  );
  expect(importsOf(sources).map(({ target }) => target)).toContain("features/tools");
  expect(violations(sources)).toEqual([]);
});

describe("the check", () => {
  it.each<[string, Sources, string]>([
    [
      "a type from a higher floor",
      { "shared/a/x.ts": 'import type { B } from "../../features/b";' },
      'shared/a/x.ts imports "../../features/b", from a higher floor',
    ],
    [
      "a lazy import of the shell",
      { "features/a/x.ts": 'const y = import("../../shell/frame/y");' },
      'features/a/x.ts imports "../../shell/frame/y", from a higher floor',
    ],
    [
      "a way past an index",
      { "features/a/x.ts": 'export { y } from "../b/y";' },
      `features/a/x.ts imports "../b/y", past the feature's index`,
    ],
    [
      "a cycle of folders whose files form none",
      {
        "shared/a/x.ts": 'import "../b/y";',
        "shared/b/x.ts": 'import "../c/y";',
        "shared/c/x.ts": 'import "../a/y";',
      },
      'A cycle: shared/a/x.ts imports "../b/y", shared/b/x.ts imports "../c/y", shared/c/x.ts imports "../a/y"',
    ],
    ["a folder beside the floors", { "misc/x.ts": "" }, "misc/x.ts is on no floor"],
  ])("names %s", (_name, sources, violation) => {
    expect(violations(sources)).toEqual([violation]);
  });
});
