import { RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CallDetail } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { ExcerptCode } from "../../shared/code/Code";
import { Button } from "../../shared/controls/Button";
import { Failure, Note } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { Group } from "../../shared/form/Field";
import { useFormat } from "../../shared/i18n/useFormat";
import { refreshProject, useProject } from "../../shared/project/project";
import { CallRefusal } from "../credentials";
import { AnswerStage, Causes, RequestStage, Silence, Stage, Stages } from "../trace";
import { Utterance } from "../voice";
import { CopyToolCalls } from "./CopyToolCalls";

interface Props {
  id: number;
  /** Takes the id of the call that Run again has just made. */
  onRan: (id: number) => void;
}

export function CallPane({ id, onRan }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { offline } = useProject();
  const { data: detail, error } = useEngineQuery("call_detail", { id });
  const [confirming, setConfirming] = useState(false);
  const again = useTask(
    () => call("run_again", { id }),
    ({ row }) => refreshProject().then(() => onRan(row.id)),
  );

  if (!detail) {
    return (
      <div className="pane-sunken pane-body">
        <Failure message={error} />
      </div>
    );
  }

  const { row } = detail;
  const live = !offline && row.savedResponse === null;
  return (
    <section className="pane pane-sunken" aria-label={t("calls.detail")}>
      <header className="test-header row wrap">
        <div className="call-title">
          <h3 className="truncate">{row.tool}</h3>
          <p className="caption truncate" title={row.environment ?? undefined}>
            {[format.dateTime(row.at), row.environment].filter(Boolean).join(" · ")}
          </p>
        </div>
        <CopyToolCalls ids={[id]}>{t("calls.copy")}</CopyToolCalls>
        <Button
          once
          size="m"
          icon={RotateCw}
          disabled={again.isPending || !detail.hasBodies}
          onClick={() => (detail.writes && live ? setConfirming(true) : again.mutate())}
        >
          {t("calls.again")}
        </Button>
      </header>
      <div className="test-inputs">
        {detail.hasBodies ? (
          <Group label={t("actions.parameters")}>
            <div className="box call-parameters">
              <ExcerptCode condensed excerpt={detail.parameters} />
            </div>
          </Group>
        ) : (
          <Note tone="hint">{t("calls.noBodies")}</Note>
        )}
      </div>
      <div className="test-notices stack tight">
        <CallRefusal message={again.error} retry={again.mutate} />
        <Causes outcome={row.outcome} causes={detail.error} />
      </div>
      <LoggedStages detail={detail} />
      {confirming && (
        <Prompt
          danger
          title={t("calls.againTitle", { tool: row.tool })}
          action={t("calls.again")}
          run={again.mutate}
          onClose={() => setConfirming(false)}
        >
          {t("calls.againText")}
        </Prompt>
      )}
    </section>
  );
}

function LoggedStages({
  detail: { row, request, answer, model, spoken, hasBodies },
}: {
  detail: CallDetail;
}): ReactNode {
  const { t } = useTranslation();
  const { budgetMs } = useProject();
  return (
    <Stages>
      <RequestStage request={request} done />
      <AnswerStage
        answer={answer}
        durationMs={row.durationMs}
        savedResponse={row.savedResponse}
        done
      />
      {hasBodies && (
        <>
          <Stage stage="model" enlargeable>
            <div className="box seen">
              <ExcerptCode condensed excerpt={model} />
            </div>
          </Stage>
          <Stage stage="voice">
            <div className="box heard stack">
              {spoken === null ? (
                <p className="text-small soft">{t("calls.unspoken")}</p>
              ) : (
                <Utterance segments={[{ text: spoken, marked: false }]} />
              )}
              {request && <Silence durationMs={row.durationMs} budgetMs={budgetMs} />}
            </div>
          </Stage>
        </>
      )}
    </Stages>
  );
}
