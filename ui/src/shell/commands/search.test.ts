import { Globe } from "lucide-react";
import { expect, it } from "vitest";
import type { Entry, Section } from "./entries";
import { search } from "./search";

function entry(label: string, section: Section = "tools", detail?: string): Entry {
  return { id: label, section, label, detail, icon: Globe, run: () => {} };
}

const entries = [
  entry("Retrouver les réparations", "tools", "Atelier · GET /repairs"),
  entry("create_repair_ticket"),
  entry("Répétition", "screens"),
  entry("Nœud d’accueil", "nodes"),
];

it.each([
  ["REPETITION", ["Répétition"]],
  ["tïcket create", ["create_repair_ticket"]],
  ["atelier reparations", ["Retrouver les réparations"]],
  ["noeud d'accueil", ["Nœud d’accueil"]],
  ["rep", ["Répétition", "Retrouver les réparations", "create_repair_ticket"]],
  ["zebra", []],
])("finds %s", (query, labels) => {
  const found = search(entries, query).flatMap((results) => results.entries);
  expect(found.map(({ label }) => label)).toEqual(labels);
});

it("draws a few of a thousand actions, and still finds the last", () => {
  const many = Array.from({ length: 1000 }, (_, number) => entry(`Action ${number}`));
  expect(search(many, "").map(({ entries, more }) => [entries.length, more])).toEqual([[30, 970]]);
  expect(search(many, "999")[0]?.entries).toEqual([many[999]]);
});
