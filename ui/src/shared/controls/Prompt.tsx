import { type FormEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../backend/queries";
import { Button } from "./Button";
import { Modal, type ModalProps } from "./Modal";
import { Failure } from "./Notice";

interface Props {
  title: string;
  size?: ModalProps["size"];
  /** The label of the button that goes ahead. */
  action: string;
  dismiss?: string;
  /** Going ahead cannot be undone, so the focus starts on the way out. */
  danger?: boolean;
  incomplete?: boolean;
  unsaved?: ModalProps["unsaved"];
  run: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** A question or a short form. It closes once `run` succeeds, and shows the refusal if not. */
export function Prompt({
  title,
  size,
  action,
  dismiss,
  danger,
  incomplete,
  unsaved,
  run,
  onClose,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const task = useTask(async () => run(), onClose);
  const form = useRef<HTMLFormElement>(null);
  // A long form would leave its refusal out of sight.
  useEffect(() => {
    if (task.error) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [task.error]);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    task.mutate();
  };

  return (
    <Modal
      title={title}
      size={size}
      unsaved={unsaved}
      onClose={onClose}
      footer={
        <>
          <Button className="end" autoFocus={danger} onClick={onClose}>
            {dismiss ?? t("common.cancel")}
          </Button>
          <Button
            type="submit"
            form={id}
            variant={danger ? "danger" : "primary"}
            disabled={incomplete || task.isPending}
          >
            {action}
          </Button>
        </>
      }
    >
      <form ref={form} id={id} className="modal-body stack" onSubmit={submit}>
        {children}
        <Failure message={task.error} />
      </form>
    </Modal>
  );
}
