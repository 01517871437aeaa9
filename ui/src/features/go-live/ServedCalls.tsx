import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { GatewayRoute, ServedRow, ServedStep } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { useFormat } from "../../shared/i18n/useFormat";
import { useMessage } from "../../shared/i18n/useMessage";
import { useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";
import {
  AnswerStage,
  Causes,
  Findings,
  ModelStage,
  OutcomeBadge,
  RequestStage,
  StageBars,
  Stages,
  VoiceStage,
} from "../trace";
import type { Records } from "./useRecords";

const POLL_MS = 1000;

interface LinesProps {
  calls: ServedRow[];
  shown?: string;
  onShow: (id: string) => void;
}

export function CallLines({ calls, shown, onShow }: LinesProps): ReactNode {
  const { t } = useTranslation();
  const [format, say] = [useFormat(), useMessage()];
  return (
    <ul className="served-calls">
      {calls.map(({ id, at, route, titles, outcome, cause }) => (
        <li key={id}>
          <button
            type="button"
            aria-current={id === shown}
            title={cause ? say(cause) : undefined}
            onClick={() => onShow(id)}
          >
            <span className="soft">{format.time(at)}</span>
            <span className="soft truncate">{t(`goLive.route.${route}`)}</span>
            <span className="truncate">{titles.join(", ")}</span>
            <OutcomeBadge outcome={outcome} />
          </button>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  calls: ServedRow[];
  shown: string | null;
  onShow: (id: string) => void;
  records: Records;
}

/** The local gateway's phone calls, and the four stages of each tool call in one of them. */
export function ServedCalls({ calls, shown, onShow, records }: Props): ReactNode {
  const { t } = useTranslation();
  const current = calls.find((call) => call.id === shown) ?? calls[0];
  if (!current) return null;
  const { id, route } = current;
  return (
    <section className="stack tight" aria-label={t("goLive.recent")}>
      <header className="row">
        <h2 className="grow">{t("goLive.recent")}</h2>
        <Button size="m" icon={History} onClick={() => records.open({ served: id })}>
          {t("goLive.asRehearsal")}
        </Button>
      </header>
      <div className="card served">
        <CallLines calls={calls} shown={id} onShow={onShow} />
        <Steps key={id} id={id} route={route} />
      </div>
    </section>
  );
}

function Steps({ id, route }: { id: string; route: GatewayRoute }): ReactNode {
  const steps = useEngineQuery("served_steps", { id }, { refetchInterval: POLL_MS }).data ?? [];
  const [chosen, choose] = useState<number | null>(null);
  const current = chosen ?? steps.length - 1;
  const step = steps[current];
  return (
    <div className="pane pane-sunken">
      <div className="row wrap served-steps">
        {steps.map(({ title, trace }, at) => (
          <Button key={at} size="m" aria-pressed={at === current} onClick={() => choose(at)}>
            <StageBars outcome={trace.outcome} />
            {title}
          </Button>
        ))}
      </div>
      {step && <StepStages step={step} route={route} />}
    </div>
  );
}

function StepStages({
  step: { tool, trace, isStartup },
  route,
}: {
  step: ServedStep;
  route: GatewayRoute;
}): ReactNode {
  const kind = toolAt(useProject(), tool)?.subject.kind === "function" ? "function" : "action";
  return (
    <>
      <div className="test-notices stack tight">
        <Causes outcome={trace.outcome} causes={trace.causes} />
      </div>
      <Stages after={<Findings trace={trace} />}>
        <RequestStage request={trace.request} done />
        <AnswerStage
          answer={trace.answer}
          durationMs={trace.durationMs}
          savedResponse={trace.savedResponse}
          done
        />
        {!isStartup && <ModelStage trace={trace} kind={kind} />}
        {!isStartup && (
          <VoiceStage
            trace={trace}
            speech={null}
            offers={[]}
            wording={route === "vapi" ? "exact" : "guide"}
          />
        )}
      </Stages>
    </>
  );
}
