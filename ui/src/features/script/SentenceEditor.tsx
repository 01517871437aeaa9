import { Plus } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ScriptPlace, ScriptWord, ValueChoices } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { Failure } from "../../shared/controls/Notice";
import { useUnsaved } from "../../shared/controls/unsavedForms";
import { DiscardPrompt } from "../../shared/drafts/DiscardPrompt";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { OwnWordsPrompt } from "./OwnWordsPrompt";
import { PlayWords } from "./PlayWords";
import { useChange } from "./useChange";
import { ValueChip } from "./ValueChip";
import { heard, plain, withoutValue, withValue } from "./words";

interface Props {
  place: ScriptPlace;
  start: ScriptWord[];
  onClose: () => void;
}

/** A text among the words, and a place in it. */
interface Caret {
  at: number;
  offset: number;
}

function endOf(words: ScriptWord[], at: number): Caret {
  return { at, offset: words[at]?.text.length ?? 0 };
}

/** Words are typed, and values are chips between them. */
export function SentenceEditor({ place: opened, start, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const plainName = usePlainName();
  // It keeps the text that it began from, so that a change made elsewhere meanwhile is refused and not written over.
  const [place] = useState(opened);
  const [drafts, setDrafts] = useState([start]);
  const words = drafts.at(-1) ?? start;
  const setWords = (next: ScriptWord[]): void => setDrafts((all) => [...all, next]);
  const [wanted, moveTo] = useState(endOf(start, start.length - 1));
  const left = useRef(wanted);
  const box = useRef<HTMLDivElement>(null);
  const values = useEngineQuery("script_values", { place }).data ?? [];
  const offerFor = (word?: ScriptWord): ValueChoices | undefined =>
    values.find(({ name }) => name === word?.value?.name);
  const [wording, setWording] = useState<number | null>(null);
  const worded = wording === null ? undefined : offerFor(words[wording]);
  const change = useChange(place, onClose);
  const save = (): void => change.mutate({ kind: "reword", words });
  const isEdited = JSON.stringify(words) !== JSON.stringify(start);
  const [isLeaving, setLeaving] = useState(false);
  useUnsaved(isEdited);

  useLayoutEffect(() => {
    const text = box.current?.children[wanted.at];
    if (!(text instanceof HTMLElement)) return;
    left.current = wanted;
    text.focus();
    text.normalize();
    getSelection()?.collapse(text.firstChild ?? text, wanted.offset);
  }, [wanted]);

  function remove(at: number): void {
    setWords(withoutValue(words, at));
    moveTo(endOf(words, at - 1));
  }

  function undo(at: number): void {
    const before = drafts.at(-2);
    if (!before) return;
    setDrafts(drafts.slice(0, -1));
    moveTo(endOf(before, Math.min(at, before.length - 1)));
  }

  function insert(value: ScriptWord): void {
    setWords(withValue(words, left.current.at, left.current.offset, value));
    moveTo({ at: left.current.at + 2, offset: 0 });
  }

  function onKeyDown(event: KeyboardEvent, at: number): void {
    const offset = getSelection()?.isCollapsed ? caretIn(event.currentTarget) : -1;
    const [atStart, atEnd] = [
      offset === 0 && at > 0,
      offset === words[at]?.text.length && at < words.length - 1,
    ];
    if (event.key === "Enter") save();
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo(at);
    else if (event.key === "Escape" && isEdited) setLeaving(true);
    else if (event.key === "Escape") onClose();
    else if (event.key === "Backspace" && atStart) remove(at - 1);
    else if (event.key === "Delete" && atEnd) remove(at + 1);
    else if (event.key === "ArrowLeft" && atStart) moveTo(endOf(words, at - 2));
    else if (event.key === "ArrowRight" && atEnd) moveTo({ at: at + 2, offset: 0 });
    else return;
    event.preventDefault();
  }

  return (
    <>
      <PlayWords text={heard(words)} />
      {isLeaving && <DiscardPrompt onDiscard={onClose} onClose={() => setLeaving(false)} />}
      <div className="stack tight sentence-editor">
        <div ref={box} className="sentence-box">
          {words.map((word, at) =>
            word.value ? (
              <ValueChip
                key={at}
                word={word}
                choices={offerFor(word)?.choices ?? []}
                onOwnWords={offerFor(word)?.own ? () => setWording(at) : undefined}
                onChoose={(choice) => setWords(words.with(at, choice))}
                onRemove={() => remove(at)}
              />
            ) : (
              <TypedText
                key={at}
                text={word.text}
                onChange={(text) => setWords(words.with(at, plain(text)))}
                onKeyDown={(event) => onKeyDown(event, at)}
                onCaret={(offset) => {
                  left.current = { at, offset };
                }}
              />
            ),
          )}
        </div>
        <div className="row">
          <Button variant="primary" size="m" disabled={change.isPending} onClick={save}>
            {t("common.save")}
          </Button>
          <Button size="m" onClick={onClose}>
            {t("common.cancel")}
          </Button>
          {values.length > 0 && (
            <Menu
              groups={[
                values.flatMap(({ name, choices: [word] }) =>
                  word
                    ? { label: plainName(name), detail: word.text, run: () => insert(word) }
                    : [],
                ),
              ]}
            >
              <Button variant="link" size="m" icon={Plus}>
                {t("script.insert")}
              </Button>
            </Menu>
          )}
        </div>
        <Failure message={change.error} />
        {wording !== null && worded?.own && (
          <OwnWordsPrompt
            start={worded.own}
            apply={async (own) =>
              setWords(
                words.with(wording, await call("script_worded", { place, name: worded.name, own })),
              )
            }
            onClose={() => setWording(null)}
          />
        )}
      </div>
    </>
  );
}

function caretIn(text: Element): number {
  const selection = getSelection();
  if (!selection?.focusNode || !text.contains(selection.focusNode)) return text.textContent.length;
  const before = new Range();
  before.setStart(text, 0);
  before.setEnd(selection.focusNode, selection.focusOffset);
  return before.toString().length;
}

interface TextProps {
  text: string;
  onChange: (text: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onCaret: (offset: number) => void;
}

/** Unlike a field, it wraps around the chips. React does not own its text, or the caret would jump at each key. */
function TypedText({ text, onChange, onKeyDown, onCaret }: TextProps): ReactNode {
  const { t } = useTranslation();
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (element.current && element.current.textContent !== text) element.current.textContent = text;
  }, [text]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: no input flows with the text around it.
    <span
      ref={element}
      role="textbox"
      tabIndex={0}
      aria-label={t("script.words")}
      contentEditable="plaintext-only"
      onInput={({ currentTarget }) => onChange(currentTarget.textContent)}
      onKeyDown={onKeyDown}
      onKeyUp={({ currentTarget }) => onCaret(caretIn(currentTarget))}
      onPointerUp={({ currentTarget }) => onCaret(caretIn(currentTarget))}
    />
  );
}
