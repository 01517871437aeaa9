import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GatewayRoute } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Code } from "../../shared/code/Code";
import { Button } from "../../shared/controls/Button";
import { CopyButton } from "../../shared/controls/CopyButton";
import { Failure } from "../../shared/controls/Notice";
import { useOpen } from "../../shared/navigation/navigation";

/** The commands and the variables for this project. */
export function Hosting({ route }: { route: GatewayRoute }): ReactNode {
  const { t } = useTranslation();
  const open = useOpen();
  const { data: hosting, error } = useEngineQuery("hosting", { target: route });
  if (!hosting) return <Failure message={error} />;
  const secrets = hosting.secrets.map(
    ([label, variable]) => `# ${label.replace(/\s+/g, " ")}\n${variable}=`,
  );
  const variables = [`# ${t("goLive.keyComment")}\nTOOLBOOTH_GATEWAY_KEY=`, ...secrets].join("\n");
  const name = t(`goLive.for.${route}`);
  return (
    <ol className="stack hosting">
      <Step
        title={t("goLive.step.variables")}
        text={t("goLive.step.variablesText")}
        code={variables}
      />
      <Step title={t("goLive.step.serve")} text={t("goLive.step.serveText")} code={hosting.command}>
        <Failure message={hosting.error} about={t("goLive.wouldNotStart")} />
      </Step>
      <Step title={t("goLive.step.proxy")} text={t("goLive.step.proxyText")} />
      <Step title={t("goLive.step.export", { name })} text={t("goLive.step.exportText")}>
        <div>
          <Button onClick={() => open({ kind: "export", target: route, served: true })}>
            {t("goLive.export", { name })}
          </Button>
        </div>
      </Step>
    </ol>
  );
}

interface StepProps {
  title: string;
  text: string;
  code?: string;
  children?: ReactNode;
}

function Step({ title, text, code, children }: StepProps): ReactNode {
  return (
    <li className="card stack tight go-live-card">
      <div className="row">
        <h2 className="grow">{title}</h2>
        {code && <CopyButton text={code} />}
      </div>
      <p className="text-small soft">{text}</p>
      {code && (
        <div className="box">
          <Code text={code} />
        </div>
      )}
      {children}
    </li>
  );
}
