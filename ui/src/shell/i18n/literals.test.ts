import ts from "typescript";
import { expect, it } from "vitest";

/** Attributes and properties whose text is seen or read aloud. */
const VISIBLE =
  /^(aria-label|label|title|subtitle|placeholder|alt|hint|text|detail|action|dismiss)$/;

/** Names and samples of syntax, which are the same in every language. */
const UNIVERSAL = new Set([
  "Toolbooth",
  "application/json",
  "_count}} =",
  "curl https://api.example.com/orders",
  "http://localhost:11434/v1",
  "http://proxy.example.com:3128",
  "api.example.com",
  "dateTime",
  "JSON",
  "JSONPath",
  "GET",
  "POST",
  "X-API-Key",
  "https://",
  "$.data.name",
  '{ "minLength": 6 }',
]);

/** The literal texts that an expression may come to. */
function textsOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node))
    return textsOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (ts.isBinaryExpression(node) && !node.operatorToken.getText().endsWith("="))
    return textsOf(node.right);
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text);
  return [];
}

function untranslated(source: string): string[] {
  const found: string[] = [];
  function visit(node: ts.Node): void {
    if (ts.isJsxText(node)) found.push(node.text);
    else if (ts.isJsxExpression(node) && !ts.isJsxAttribute(node.parent))
      found.push(...textsOf(node));
    else if (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) {
      if (VISIBLE.test(node.name.getText())) found.push(...textsOf(node.initializer));
    }
    node.forEachChild(visit);
  }
  visit(ts.createSourceFile("view.tsx", source, ts.ScriptTarget.Latest, true));
  return found
    .map((text) => text.trim())
    .filter((text) => /\p{L}{2}/u.test(text) && !UNIVERSAL.has(text));
}

it("tells a text written into a component from a translated one", () => {
  const view = `<p className="row" title="One">Two {on ? "Three" : t("key")}<Menu item={{ label: "Four" }} /></p>`;
  expect(untranslated(view)).toEqual(["One", "Two", "Three", "Four"]);
});

it("finds none in the components", () => {
  const sources = import.meta.glob<string>("../../**/*.tsx", {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const found = Object.entries(sources).flatMap(([file, source]) =>
    untranslated(source).map((text) => `${file}: ${text}`),
  );
  expect(Object.keys(sources)).toContain("../frame/Shell.tsx");
  expect(found).toEqual([]);
}, 60_000);
