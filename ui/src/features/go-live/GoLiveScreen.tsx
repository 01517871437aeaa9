import { Upload } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { GatewayRoute } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { Badge } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { useOpen } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { ApiChanges, isBroken } from "./ApiChanges";
import { Hosting } from "./Hosting";
import { LocalGateway } from "./LocalGateway";
import { Places } from "./Places";
import { RecordsTally } from "./RecordsTally";
import { RecordDrop, RecordPath, Replacing } from "./Replay";
import { ServedCalls } from "./ServedCalls";
import { useRecords } from "./useRecords";
import "../../shared/controls/tabs.css";
import "./go-live.css";

const POLL_MS = 1000;

/** It outlives the screen. */
let lastRoute: GatewayRoute = "vapi";

export function GoLiveScreen(): ReactNode {
  const { t } = useTranslation();
  const { runsOn, path } = useProject();
  const open = useOpen();
  const [tab, setTab] = useState("overview");
  const [route, setRoute] = useState(lastRoute);
  const [shownCall, showCall] = useState<string | null>(null);
  const gateway = useEngineQuery("gateway_view", {}, { refetchInterval: POLL_MS }).data;
  const broken = useEngineQuery("drift_view", {}).data?.tools.filter(isBroken).length ?? 0;
  const records = useRecords(path, () => setTab("calls"));
  const served = runsOn === "gateway";
  const target = served ? route : runsOn;
  const servedCalls = (
    <ServedCalls
      calls={gateway?.calls ?? []}
      shown={shownCall}
      onShow={showCall}
      records={records}
    />
  );

  function chooseRoute(chosen: GatewayRoute): void {
    lastRoute = chosen;
    setRoute(chosen);
  }

  function openCall(id: string | null): void {
    showCall(id);
    setTab("calls");
  }

  return (
    <Page
      title={t("goLive.title")}
      aside={
        <Button
          variant="primary"
          icon={Upload}
          onClick={() => open({ kind: "export", target, served })}
        >
          {t("goLive.export", { name: t(`goLive.for.${target}`) })}
        </Button>
      }
    >
      <Tabs.Root value={tab} onValueChange={setTab} className="stack go-live">
        <Tabs.List className="tabs" aria-label={t("goLive.title")}>
          <Tabs.Trigger value="overview">{t("goLive.overview")}</Tabs.Trigger>
          <Tabs.Trigger value="calls">{t("goLive.calls")}</Tabs.Trigger>
          <Tabs.Trigger value="changes">
            {t("goLive.changes")} {broken > 0 && <Badge tone="error">{broken}</Badge>}
          </Tabs.Trigger>
          {served && <Tabs.Trigger value="hosting">{t("goLive.hosting")}</Tabs.Trigger>}
        </Tabs.List>
        <Tabs.Content value="overview" className="stack" tabIndex={-1}>
          <Places route={route} onRoute={chooseRoute} />
          <div className="go-live-columns">
            {gateway && (served || gateway.running) && (
              <LocalGateway
                gateway={gateway}
                route={route}
                onCall={openCall}
                onHosting={served ? () => setTab("hosting") : null}
              />
            )}
            <div className="go-live-side">
              <ApiChanges onMore={() => setTab("changes")} />
              <RecordDrop records={records} />
            </div>
          </div>
        </Tabs.Content>
        <Tabs.Content value="calls" className="stack" tabIndex={-1}>
          {!records.tally && servedCalls}
          <RecordPath records={records} />
          {records.tally && (
            <RecordsTally tally={records.tally} onOpen={(file) => records.open({ file })} />
          )}
          {records.tally && servedCalls}
        </Tabs.Content>
        <Tabs.Content value="changes" className="stack" tabIndex={-1}>
          <ApiChanges />
        </Tabs.Content>
        <Tabs.Content value="hosting" className="stack" tabIndex={-1}>
          <Hosting route={route} />
        </Tabs.Content>
      </Tabs.Root>
      <Replacing records={records} />
    </Page>
  );
}
