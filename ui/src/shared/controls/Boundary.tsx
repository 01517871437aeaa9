import { RotateCcw } from "lucide-react";
import { Children, type ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { useTranslation } from "react-i18next";
import { toMessage } from "../backend/message";
import { useMessage } from "../i18n/useMessage";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** Keeps a rendering fault to the part of the window that has it. */
export function Boundary({ children }: { children: ReactNode }): ReactNode {
  return <ErrorBoundary FallbackComponent={Fault}>{children}</ErrorBoundary>;
}

/** Gives each child a boundary of its own. */
export function Boundaries({ children }: { children: ReactNode }): ReactNode {
  return Children.map(children, (child) => child && <Boundary>{child}</Boundary>);
}

export function Fault({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  return (
    <div className="fault">
      <Notice tone="error">
        <b>{t("common.fault")}</b>
        <p>{say(toMessage(error))}</p>
        <div>
          <Button size="m" icon={RotateCcw} onClick={() => resetErrorBoundary()}>
            {t("common.tryAgain")}
          </Button>
        </div>
      </Notice>
    </div>
  );
}
