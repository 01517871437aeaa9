import type { ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useTranslation } from "react-i18next";
import { Fault } from "./Boundary";
import { Modal } from "./Modal";

/** A dialog that fails as a whole gives way to one that says so. */
export function OverlayBoundary({
  onClose,
  children,
}: {
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <ErrorBoundary
      fallbackRender={(fault) => (
        <Modal title={t("editor.refused")} onClose={onClose}>
          <Fault {...fault} />
        </Modal>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
