import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { Modal } from "./Modal";
import { Failure } from "./Notice";

interface Props<T> {
  query: { data: T | undefined; error: Message | null };
  onClose: () => void;
  children: (data: T) => ReactNode;
}

/** Opens an editor once its form has come, or says why it did not. */
export function Loaded<T>({ query, onClose, children }: Props<T>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error && <RefusalDialog message={query.error} onClose={onClose} />;
}

export function RefusalDialog({
  message,
  onClose,
}: {
  message: Message;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal title={t("editor.refused")} onClose={onClose}>
      <div className="modal-body">
        <Failure message={message} />
      </div>
    </Modal>
  );
}
