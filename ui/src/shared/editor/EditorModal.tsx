import { type ReactNode, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { useHandler } from "../commands/handlers";
import { useHint } from "../commands/hints";
import { Button } from "../controls/Button";
import { Modal, type ModalProps } from "../controls/Modal";
import { useUnsaved } from "../controls/unsavedForms";
import { DiscardPrompt } from "../drafts/DiscardPrompt";
import { SaveState } from "../drafts/SaveState";
import type { EditGuard } from "../drafts/useEditGuard";
import { SurroundingEditor } from "../form/Remedies";
import { takeBackPastes } from "./pastedCredentials";
import "./editor.css";

interface Props extends Omit<ModalProps, "footer"> {
  guard: EditGuard;
  saveLabel?: string;
  /** The name of what a refusal is about, where several things are saved at once. */
  culprit?: string;
}

/** A modal with Cancel and Save, which asks before edits are discarded. */
export function EditorModal({
  guard,
  saveLabel,
  culprit,
  onClose,
  children,
  ...modal
}: Props): ReactNode {
  const { t } = useTranslation();
  const [leaving, setLeaving] = useState(false);
  const forget = guard.giveUp;
  const giveUp = useCallback(() => forget().then(takeBackPastes), [forget]);
  const close = (): unknown => giveUp().then(onClose);
  const leave = (): unknown => (guard.dirty ? setLeaving(true) : close());

  const footer = (
    <>
      <SaveState guard={guard} culprit={culprit} />
      <Button onClick={leave}>{t("common.cancel")}</Button>
      <SaveButton guard={{ ...guard, giveUp }}>{saveLabel ?? t("common.save")}</SaveButton>
    </>
  );

  return (
    <Modal {...modal} footer={footer} onClose={leave}>
      <SurroundingEditor value={guard}>{children}</SurroundingEditor>
      {leaving && <DiscardPrompt onDiscard={close} onClose={() => setLeaving(false)} />}
    </Modal>
  );
}

interface SaveProps {
  guard: EditGuard;
  children: ReactNode;
}

/** In a dialog's footer, the shortcut and the guard on edits outlive a fault in its body. */
function SaveButton({ guard: { dirty, save, giveUp }, children }: SaveProps): ReactNode {
  const submit = (): unknown => save.isPending || save.mutate(undefined);
  useUnsaved(dirty, giveUp);
  useHandler("save", submit);
  return (
    <Button variant="primary" {...useHint()("save")} onClick={submit}>
      {children}
    </Button>
  );
}
