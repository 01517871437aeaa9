import { Component, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toMessage } from "../backend/message";
import { Button } from "../controls/Button";
import { Failure } from "../controls/Notice";
import type { Message } from "../generated/bindings";

interface State {
  cause: Message | null;
}

/** Names the cause of a rendering fault, where React would leave a blank window. */
export class Crash extends Component<{ children: ReactNode }, State> {
  override state: State = { cause: null };

  static getDerivedStateFromError(error: unknown): State {
    return { cause: toMessage(error) };
  }

  override render(): ReactNode {
    return this.state.cause ? <Fatal cause={this.state.cause} /> : this.props.children;
  }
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
