import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { styleNonce } from "../controls/nonce";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--code-key)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
]);

const theme = EditorView.theme({
  // Bounded, so that the problems under it stay in sight.
  "&": { maxHeight: "var(--editor-height, 340px)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "19px" },
  ".cm-content": { minHeight: "66px", caretColor: "var(--text)" },
  ".cm-gutters": {
    border: "none",
    background: "var(--surface-sunken)",
    color: "var(--text-faint)",
  },
});

// Tab is left unbound, so that it moves the focus as it does everywhere else.
const extensions: Extension = [
  EditorView.cspNonce.of(styleNonce),
  EditorView.lineWrapping,
  json(),
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(colours),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
  theme,
];

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function CodeEditor({ label, value, onChange }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const currentText = useEffectEvent(() => value);
  const report = useEffectEvent((text: string) => text !== value && onChange(text));

  useEffect(() => {
    editor.current = new EditorView({
      parent: host.current ?? undefined,
      doc: currentText(),
      extensions: [
        extensions,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) report(update.state.doc.toString());
        }),
      ],
    });
    return () => editor.current?.destroy();
  }, [label]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === value) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value } });
  }, [value]);

  return <div ref={host} />;
}
