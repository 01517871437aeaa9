import { Play, Send, Square } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type {
  GatewayReply,
  GatewayRoute,
  GatewayView,
  RunningGateway,
  ToolRow,
} from "../../generated/bindings";
import { refetch, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Code } from "../../shared/code/Code";
import { Button } from "../../shared/controls/Button";
import { CopyButton } from "../../shared/controls/CopyButton";
import { Fold } from "../../shared/controls/Fold";
import { Menu } from "../../shared/controls/Menu";
import { Badge, Failure } from "../../shared/controls/Notice";
import { useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";
import { CallRefusal } from "../credentials";
import { SendPrompt } from "./SendPrompt";
import { CallLines } from "./ServedCalls";

const MOST_CALLS = 5;

interface Props {
  gateway: GatewayView;
  route: GatewayRoute;
  /** Null shows them all. */
  onCall: (id: string | null) => void;
  onHosting: (() => void) | null;
}

export function LocalGateway({
  gateway: { running, calls },
  route,
  onCall,
  onHosting,
}: Props): ReactNode {
  const { t } = useTranslation();
  const toggle = useTask(
    async () => (running ? call("stop_gateway", {}) : call("start_gateway", {})),
    () => refetch("gateway_view"),
  );
  return (
    <section className="stack tight local-gateway" aria-label={t("goLive.local")}>
      <header className="row">
        <h2>{t("goLive.local")}</h2>
        <Badge tone={running ? "ok" : undefined}>
          {t(running ? "goLive.running" : "goLive.stopped")}
        </Badge>
        <Button
          once
          className="end"
          variant="link"
          size="m"
          icon={running ? Square : Play}
          onClick={() => toggle.mutate()}
        >
          {t(running ? "goLive.stop" : "goLive.start")}
        </Button>
      </header>
      <div className="card">
        <div className="stack tight gateway-head">
          {running && <Sender running={running} route={route} />}
          <CallRefusal message={toggle.error} retry={toggle.mutate} />
          <p className="caption">
            {t(running ? "goLive.localOnly" : "goLive.localText")}{" "}
            {onHosting && (
              <Button variant="link" size="s" onClick={onHosting}>
                {t("goLive.forRealCallers")}
              </Button>
            )}
          </p>
        </div>
        <header className="row recent-head">
          <h3 className="grow">{t("goLive.recent")}</h3>
          {calls.length > MOST_CALLS && (
            <Button variant="link" size="m" onClick={() => onCall(null)}>
              {t("goLive.seeAll", { number: calls.length })}
            </Button>
          )}
        </header>
        {calls.length === 0 && <p className="table-empty">{t("goLive.noCalls")}</p>}
        <CallLines calls={calls.slice(0, MOST_CALLS)} onShow={onCall} />
      </div>
    </section>
  );
}

function Sender({ running, route }: { running: RunningGateway; route: GatewayRoute }): ReactNode {
  const { t } = useTranslation();
  const tools = allTools(useProject());
  const [picked, pick] = useState<ToolRow | null>(null);
  const [reply, setReply] = useState<GatewayReply | null>(null);
  const address = `${running.origin}/${route}`;
  return (
    <>
      <div className="row wrap">
        <span className="input grow gateway-address">
          <span className="mono grow truncate">{address}</span>
          <CopyButton text={address} />
        </span>
        <CopyButton text={running.key}>{t("goLive.copyKey")}</CopyButton>
        <Menu groups={[tools.map((tool) => ({ label: tool.title, run: () => pick(tool) }))]}>
          <Button icon={Send}>{t("goLive.send", { name: t(`goLive.for.${route}`) })}</Button>
        </Menu>
      </div>
      <Failure message={running.outdated} about={t("goLive.outdated")} />
      {reply && (
        <Fold title={t("goLive.wire")}>
          <div className="gateway-wire">
            {[reply.sent, reply.got].map((text, at) => (
              <div key={at} className="box">
                <Code text={text} json />
              </div>
            ))}
          </div>
        </Fold>
      )}
      {picked && (
        <SendPrompt
          tool={picked}
          route={route}
          hasCall={running.hasCall}
          onReply={setReply}
          onClose={() => pick(null)}
        />
      )}
    </>
  );
}
