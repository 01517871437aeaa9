import type { ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { toMessage } from "../../shared/backend/message";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";

/** Names the cause of a rendering fault, where React would leave a blank window. */
export function Crash({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary fallbackRender={({ error }) => <Fatal cause={toMessage(error)} />}>
      {children}
    </ErrorBoundary>
  );
}

export function Fatal({ cause }: { cause: Message }): ReactNode {
  const { t } = useTranslation();
  return (
    <main className="fatal stack">
      <h1>{t("common.fatal")}</h1>
      <Failure message={cause} />
      <Button onClick={() => window.location.reload()}>{t("common.reload")}</Button>
    </main>
  );
}
