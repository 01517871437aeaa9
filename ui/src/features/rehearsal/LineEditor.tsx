import {
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from "react";
import { useTranslation } from "react-i18next";
import type { Role } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { DiscardPrompt } from "../../shared/drafts/DiscardPrompt";
import { TextArea } from "../../shared/form/Input";
import { useBinding } from "../../shared/state/binding";
import type { Rehearsal } from "../rehearsal-state";
import { useVariableNames } from "./useVariableNames";

interface Props {
  at: number;
  speaker: Role;
  text: string;
  rehearsal: Rehearsal;
  onClose: () => void;
}

/** Rewords an earlier line, at its place. */
export function LineEditor({ at, speaker, text, rehearsal, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  // What a caller says holds no variable.
  const { show, read } = useVariableNames(speaker === "agent" ? rehearsal.view.variables : [], [
    text,
  ]);
  const typed = useBinding(show(text));
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    area.current?.focus();
    area.current?.select();
  }, []);

  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => (read(typed.value) === text ? onClose() : setLeaving(true));

  const replay = useTask(async () => {
    const next = read(typed.value);
    if (next !== text) await rehearsal.play({ kind: "editLine", event: at, text: next });
  }, onClose);
  const ready = typed.value.trim() !== "" && !rehearsal.busy && !replay.isPending;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (ready) replay.mutate();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape") leave();
    if (event.key === "Enter" && event.target === area.current) submit(event);
  }

  return (
    <>
      <form className="line-editor stack tight" onSubmit={submit} onKeyDown={onKeyDown}>
        <TextArea ref={area} aria-label={t(`rehearsal.lineOf.${speaker}`)} bind={typed} />
        <div className="row">
          <Button size="m" className="end" onClick={onClose}>
            {t("common.cancel")}
          </Button>
          <Button type="submit" size="m" variant="primary" disabled={!ready}>
            {t("rehearsal.replayFromHere")}
          </Button>
        </div>
        <Failure message={replay.error} />
      </form>
      {isLeaving && <DiscardPrompt onDiscard={onClose} onClose={() => setLeaving(false)} />}
    </>
  );
}
