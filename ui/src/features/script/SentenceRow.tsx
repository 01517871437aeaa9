import { CircleCheck, CircleDashed, Ellipsis, StickyNote, TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { ScriptRow, ScriptWord } from "../../generated/bindings";
import { Button, IconButton } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { AreaField } from "../../shared/form/Field";
import { useMessage } from "../../shared/i18n/useMessage";
import { type Binding, useBinding } from "../../shared/state/binding";
import { Marked } from "../voice";
import { useLabel } from "./lines";
import { PlayWords } from "./PlayWords";
import { SentenceEditor } from "./SentenceEditor";
import { useChange } from "./useChange";
import { heard } from "./words";

interface Props {
  row: ScriptRow;
  editing: Binding<boolean>;
  /** Another sentence is being edited. */
  locked: boolean;
  playing: boolean;
}

export function SentenceRow({ row, editing, locked, playing }: Props): ReactNode {
  const { t } = useTranslation();
  const [name, say] = [useLabel(), useMessage()];
  const { place, words, isApproved } = row;
  const change = useChange(place);
  const [noting, setNoting] = useState(false);
  const sentence = useRef<HTMLButtonElement>(null);

  function stopEditing(): void {
    flushSync(() => editing.set(false));
    sentence.current?.focus();
  }

  return (
    <div className="script-row" data-active={editing.value || playing}>
      <CaseName name={name(row.label)} simulated={row.isSimulated && words.length > 1} />
      {editing.value ? (
        <SentenceEditor place={place} start={words} onClose={stopEditing} />
      ) : (
        <>
          <PlayWords text={heard(words)} />
          <button
            ref={sentence}
            type="button"
            className="sentence"
            aria-disabled={locked}
            title={locked ? t("script.locked") : undefined}
            onMouseDown={(event) => locked && event.preventDefault()}
            onClick={() => locked || editing.set(true)}
            onKeyDown={moveWithArrows}
          >
            <Words words={words} />
          </button>
          <Button
            variant="ghost"
            size="m"
            icon={isApproved ? CircleCheck : CircleDashed}
            title={t(isApproved ? "script.withdraw" : "script.approve")}
            aria-pressed={isApproved}
            onClick={() =>
              change.mutate({ kind: "approve", fingerprint: isApproved ? "" : row.fingerprint })
            }
          >
            {t(isApproved ? "script.approved" : "script.toReview")}
          </Button>
          <Menu
            align="end"
            groups={[
              [
                { label: t("script.note"), run: () => setNoting(true) },
                {
                  label: t("common.delete"),
                  danger: true,
                  disabled: locked,
                  run: () => change.mutate({ kind: "remove" }),
                },
              ],
            ]}
          >
            <IconButton icon={Ellipsis} label={t("common.more", { name: name(row.label) })} />
          </Menu>
          {row.variants.map((variant) => (
            <div key={heard(variant.words)} className="script-aside row text-small soft">
              <PlayWords size="s" text={heard(variant.words)} />
              <span className="caption">
                {name(variant.label)}
                {variant.isSimulated && ` · ${t("script.simulated")}`}
              </span>
              <span className="grow">
                <Words words={variant.words} />
              </span>
            </div>
          ))}
          {row.flags.map(({ key, message, at, fix }) => (
            <div key={key} className="script-aside remark row fill-warning">
              <TriangleAlert className="tone-warning" />
              <span className="grow">{say(message)}</span>
              {fix && (
                <>
                  <PlayWords size="s" text={heard(words.with(at, fix))} />
                  <Button
                    size="s"
                    onClick={() => change.mutate({ kind: "reword", words: words.with(at, fix) })}
                  >
                    <span className="truncate">{t("script.readAsFix", { heard: fix.text })}</span>
                  </Button>
                </>
              )}
              <Button
                variant="ghost"
                size="s"
                onClick={() => change.mutate({ kind: "dismiss", key })}
              >
                {t("script.dismiss")}
              </Button>
            </div>
          ))}
        </>
      )}
      {row.note && (
        <div className="script-aside remark row">
          <StickyNote />
          <b>{t("script.note")}</b>
          <span className="grow">{row.note}</span>
          <Button
            variant="ghost"
            size="s"
            onClick={() => change.mutate({ kind: "note", text: "" })}
          >
            {t("script.resolve")}
          </Button>
        </div>
      )}
      {change.error && !noting && (
        <div className="script-trouble">
          <Failure message={change.error} />
        </div>
      )}
      {noting && (
        <NotePrompt
          note={row.note}
          save={(text) => change.mutateAsync({ kind: "note", text })}
          onClose={() => setNoting(false)}
        />
      )}
    </div>
  );
}

function moveWithArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const all = [...document.querySelectorAll<HTMLElement>(".script-list .sentence")];
  all[all.indexOf(event.currentTarget) + step]?.focus();
}

export function CaseName({ name, simulated }: { name: string; simulated?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="case-name">
      {name}
      {simulated && <i className="caption">{t("script.simulated")}</i>}
    </span>
  );
}

function Words({ words }: { words: ScriptWord[] }): ReactNode {
  return <Marked segments={words.map(({ text, value }) => ({ text, marked: value !== null }))} />;
}

function NotePrompt({
  note,
  save,
  onClose,
}: {
  note: string;
  save: (text: string) => unknown;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const text = useBinding(note);
  return (
    <Prompt
      title={t("script.note")}
      action={t("common.save")}
      unsaved={text.value !== note}
      run={() => save(text.value)}
      onClose={onClose}
    >
      <AreaField autoFocus rows={3} label={t("script.note")} bind={text} />
    </Prompt>
  );
}
