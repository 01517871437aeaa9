import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Excerpt } from "../../generated/bindings";
import { useFormat } from "../i18n/useFormat";
import { condense } from "./condense";
import { type Token, tokenize } from "./tokens";
import "./code.css";

// Past this, thousands of spans would cost more than the colour is worth.
const MAX_COLOURED = 20_000;
const BLOCK = /(?:[^\n]*\n){1,40}|[^\n]+/g;

export const Code = memo(function Code({
  text,
  json,
}: {
  text: string;
  json?: boolean;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: WebKit scrolls by keyboard only what has the focus.
    <pre className="code mono" tabIndex={0}>
      {json && text.length <= MAX_COLOURED ? tokenize(text).map(coloured) : inBlocks(text)}
    </pre>
  );
});

/** WebKit lays out and paints a block as a whole, and skips those that are unchanged or out of view. */
function inBlocks(text: string): ReactNode {
  if (text.length <= MAX_COLOURED) return text;
  return Array.from(text.matchAll(BLOCK), ([lines], position) => (
    <span key={position} className="code-block">
      {lines}
    </span>
  ));
}

function coloured({ start, kind, text }: Token): ReactNode {
  if (kind === "plain") return text;
  return (
    <span key={start} className={`token-${kind}`}>
      {text}
    </span>
  );
}

interface ExcerptProps {
  excerpt: Excerpt;
  condensed?: boolean;
}

export function ExcerptCode({ excerpt, condensed }: ExcerptProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (excerpt.text === "") return <p className="code-note">{t("common.emptyBody")}</p>;
  return (
    <>
      <Code
        text={condensed && excerpt.json ? condense(excerpt.text) : excerpt.text}
        json={excerpt.json}
      />
      {excerpt.cut && (
        <p className="code-note">{t("common.cut", { size: format.bytes(excerpt.bytes) })}</p>
      )}
    </>
  );
}
