import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Header, RequestView } from "../../generated/bindings";
import { Code } from "../../shared/code/Code";
import { CopyButton } from "../../shared/controls/CopyButton";
import { Stage, StagePlaceholder } from "./Stage";

export function headerLines(headers: Header[]): string {
  return headers.map(({ name, value }) => `${name}: ${value}`).join("\n");
}

interface Props {
  request: RequestView | null;
  /** The call has run, so no request means that none was sent. */
  done: boolean;
}

export function RequestStage({ request, done }: Props): ReactNode {
  const { t } = useTranslation();
  if (!request) {
    return (
      <Stage stage="request">
        <StagePlaceholder>
          {t(done ? "trace.nothingSent" : "trace.request.vacant")}
        </StagePlaceholder>
      </Stage>
    );
  }

  const { method, url, headers, body, curl } = request;
  return (
    <Stage stage="request" aside={<CopyButton text={curl}>{t("trace.copyCurl")}</CopyButton>}>
      <div className="box">
        <pre className="code mono">
          <b>{method}</b> {url}
          {headers.length > 0 && <span className="headers">{headerLines(headers)}</span>}
        </pre>
        {body !== null && <Code text={body} json={/^[[{]/.test(body)} />}
      </div>
    </Stage>
  );
}
