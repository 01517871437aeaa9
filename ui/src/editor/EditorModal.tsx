import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Task, useTask } from "../backend/queries";
import { useHandler } from "../commands/handlers";
import { useHint } from "../commands/hints";
import { Button } from "../controls/Button";
import { Modal, type ModalProps } from "../controls/Modal";
import { Failure } from "../controls/Notice";
import type { Overview } from "../generated/bindings";
import { adoptOverview } from "../project/project";
import { useUnsaved } from "../shell/navigation";
import { DiscardPrompt } from "./DiscardPrompt";
import "./editor.css";

/** Saves, shows the project as it now is, and closes. A refusal leaves the editor as it was. */
export function useSave(save: () => Promise<Overview>, onClose: () => void): Task {
  return useTask<void, unknown>(() => save().then(adoptOverview), onClose);
}

interface Props extends Omit<ModalProps, "footer"> {
  dirty: boolean;
  save: Task;
  saveLabel?: string;
  /** The name of what a refusal is about, where several things are saved at once. */
  culprit?: string;
}

/** A modal with Cancel and Save, which asks before edits are discarded. */
export function EditorModal({
  dirty,
  save,
  saveLabel,
  culprit,
  onClose,
  children,
  ...modal
}: Props): ReactNode {
  const { t } = useTranslation();
  const [leaving, setLeaving] = useState(false);
  const leave = (): void => (dirty ? setLeaving(true) : onClose());

  const footer = (
    <>
      {dirty && (
        <span className="unsaved row">
          <span className="dot" />
          {t("editor.unsaved")}
        </span>
      )}
      <div className="grow save-refusal">
        <Failure message={save.error} about={culprit} />
      </div>
      <Button onClick={leave}>{t("common.cancel")}</Button>
      <SaveButton dirty={dirty} save={save}>
        {saveLabel ?? t("common.save")}
      </SaveButton>
    </>
  );

  return (
    <Modal {...modal} footer={footer} onClose={leave}>
      {children}
      {leaving && <DiscardPrompt onDiscard={onClose} onClose={() => setLeaving(false)} />}
    </Modal>
  );
}

/** In the dialog's footer, so the shortcut and the guard on edits outlive a fault in its body. */
function SaveButton({
  dirty,
  save,
  children,
}: Pick<Props, "dirty" | "save" | "children">): ReactNode {
  const submit = (): unknown => save.isPending || save.mutate();
  useUnsaved(dirty);
  useHandler("save", submit);
  return (
    <Button variant="primary" {...useHint()("save")} onClick={submit}>
      {children}
    </Button>
  );
}
