import { describe, expect, it } from "vitest";
import importNotesEn from "../../../../crates/convert/messages/import.en.json";
import importNotesFr from "../../../../crates/convert/messages/import.fr.json";
import messagesEn from "../../../../crates/core/messages/en.json";
import messagesFr from "../../../../crates/core/messages/fr.json";
import type { Strings } from "../../shared/i18n/strings";
import { catalog, textsIn } from "./catalog";

type Texts = Record<string, string>;

function placeholders(texts: Texts): Record<string, string[]> {
  const names = (text: string): string[] => [...new Set(text.match(/{{\w+}}/g))].sort();
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, names(text)]));
}

function keysWhere(texts: Texts, test: (text: string) => boolean): string[] {
  return Object.entries(texts).flatMap(([key, text]) => (test(text) ? [key] : []));
}

describe.each<[string, Texts, Texts]>([
  ["the interface's texts", textsIn("en"), textsIn("fr")],
  ["the engine's messages", messagesEn, messagesFr],
  ["the notes of an import", importNotesEn, importNotesFr],
])("%s", (_name, en, fr) => {
  it("have the same keys and placeholders in both languages", () => {
    expect(placeholders(fr)).toEqual(placeholders(en));
  });

  it("are never blank", () => {
    expect([en, fr].flatMap((texts) => keysWhere(texts, (text) => !text.trim()))).toEqual([]);
  });
});

describe("the catalog", () => {
  const keys = Object.keys(catalog);

  it("holds every feature's keys, each once", () => {
    const modules = import.meta.glob<Record<string, Strings>>("../../**/strings.ts", {
      eager: true,
    });
    const features = Object.values(modules).flatMap((module) => Object.values(module));
    expect(features.flatMap(Object.keys).sort()).toEqual(keys.toSorted());
  });

  it("gives each plural both of its forms", () => {
    const stems = (suffix: string): string[] =>
      keys.filter((key) => key.endsWith(suffix)).map((key) => key.slice(0, -suffix.length));
    expect(stems("_one")).toEqual(stems("_other"));
  });

  it("follows French typography", () => {
    expect(keysWhere(textsIn("fr"), (text) => /'| [:;?!»%]|« /.test(text))).toEqual([]);
  });
});
