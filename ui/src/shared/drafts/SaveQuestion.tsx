import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { Message, SaveQuestions } from "../../generated/bindings";
import { Button } from "../controls/Button";
import { Loaded } from "../controls/Loaded";
import { Modal } from "../controls/Modal";
import { useMessage } from "../i18n/useMessage";
import { Conflicts } from "./Conflicts";
import type { EditGuard } from "./useEditGuard";

const QUESTIONS: Message["code"][] = [
  "file_changed",
  "edit_conflict",
  "still_used",
  "deletes_secrets",
  "deletes_current_environment",
];

export function isQuestion(refusal: Message | null): boolean {
  return refusal !== null && QUESTIONS.includes(refusal.code);
}

/** What a save will not decide by itself. */
export function SaveQuestion({ guard }: { guard: EditGuard }): ReactNode {
  return guard.save.error?.code === "file_changed" ? (
    <Overwrite guard={guard} />
  ) : (
    <Asked guard={guard} />
  );
}

function Asked({ guard: { save, questions } }: { guard: EditGuard }): ReactNode {
  const query = useQuery({
    queryKey: ["save_questions", useId(), save.submittedAt],
    queryFn: questions,
  });
  return (
    <Loaded query={query} onClose={save.reset}>
      {(asked) =>
        save.error?.code === "edit_conflict" ? (
          <Settle save={save} {...asked} />
        ) : (
          <Losses save={save} {...asked} />
        )
      }
    </Loaded>
  );
}

type Props = SaveQuestions & Pick<EditGuard, "save">;

function Settle({ save, conflicts }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Question
      title={t("drafts.conflict")}
      onClose={save.reset}
      choices={
        <>
          <Button onClick={() => save.mutate({ settle: "theirs" })}>
            {t("drafts.keepTheirs")}
          </Button>
          <Button onClick={() => save.mutate({ settle: "mine" })}>{t("drafts.keepMine")}</Button>
        </>
      }
    >
      <Conflicts conflicts={conflicts} />
    </Question>
  );
}

function Losses({ save, losses }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  return (
    <Question
      title={t("drafts.losses")}
      onClose={save.reset}
      choices={
        <Button
          variant="danger"
          onClick={() => save.mutate({ ...save.variables, acceptLosses: true })}
        >
          {t("drafts.saveAnyway")}
        </Button>
      }
    >
      {losses.map(say).map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Question>
  );
}

/** For when the version that the editor started from is no longer kept. */
function Overwrite({ guard: { save, revert } }: { guard: EditGuard }): ReactNode {
  const { t } = useTranslation();
  return (
    <Question
      title={t("drafts.conflict")}
      onClose={save.reset}
      choices={
        <>
          <Button onClick={revert}>{t("drafts.takeTheirs")}</Button>
          <Button variant="danger" onClick={() => save.mutate({ settle: "mine" })}>
            {t("drafts.overwrite")}
          </Button>
        </>
      }
    >
      <p>{t("drafts.conflictText")}</p>
    </Question>
  );
}

interface QuestionProps {
  title: string;
  choices: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

function Question({ title, choices, onClose, children }: QuestionProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      title={title}
      size="medium"
      onClose={onClose}
      footer={
        <>
          <Button className="end" autoFocus onClick={onClose}>
            {t("editor.keepEditing")}
          </Button>
          {choices}
        </>
      }
    >
      <div className="modal-body stack">{children}</div>
    </Modal>
  );
}
