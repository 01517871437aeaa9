import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EventView, StepView } from "../../generated/bindings";
import { ExcerptCode } from "../../shared/code/Code";
import { Fold } from "../../shared/controls/Fold";
import { Badge } from "../../shared/controls/Notice";
import { usePlainMessage } from "../../shared/i18n/useMessage";
import {
  AnswerStage,
  Facts,
  Findings,
  OutcomeBadge,
  PlainModel,
  RequestStage,
  ShortSilence,
  STAGES,
  Stage,
  StageBars,
  type StageName,
  Stages,
  StageTitle,
} from "../trace";

interface Props {
  step: StepView;
  /** What comes after it, which tells what the caller hears. */
  next: EventView | undefined;
  budgetMs: number;
}

/** A tool's call in the middle of the phone call. */
export function Step({ step, next, budgetMs }: Props): ReactNode {
  const { t } = useTranslation();
  const say = usePlainMessage();
  const { title, outcome, by } = step;
  const sent = outcome === "ok" || outcome === "failed";
  return (
    <article className="step" data-outcome={outcome} aria-label={title}>
      <header className="row wrap">
        <StageBars outcome={outcome} />
        <h3>{title}</h3>
        {(by === "startup" || by === "automatic") && <Badge>{t(`rehearsal.by.${by}`)}</Badge>}
        <span className="row wrap end">
          {sent && <ShortSilence durationMs={step.durationMs} budgetMs={budgetMs} />}
          {outcome !== "ok" && <OutcomeBadge outcome={outcome} />}
        </span>
      </header>
      {sent ? (
        <PlainStages step={step} next={next} />
      ) : (
        <p className="step-refusal facts soft">
          {[...step.causes.map(say), t(`rehearsal.unsent.${outcome}`)].join("\n")}
        </p>
      )}
      <Findings trace={step} />
      <Fold title={t("rehearsal.details")}>
        <Stages>
          <RequestStage request={step.request} done />
          <AnswerStage
            answer={step.answer}
            durationMs={step.durationMs}
            savedResponse={step.savedResponse}
            done
          />
          <Stage stage="model">
            <div className="box seen">
              <ExcerptCode condensed excerpt={step.model.content} />
            </div>
          </Stage>
        </Stages>
      </Fold>
    </article>
  );
}

function PlainStages({ step, next }: Omit<Props, "budgetMs">): ReactNode {
  const { t } = useTranslation();
  const say = usePlainMessage();
  const { savedResponse, causes } = step;
  const origin = savedResponse === null ? [] : [t("responses.answered", { name: savedResponse })];
  const answer = [...origin, ...causes.map(say)].join("\n");
  const isFixed = next?.kind === "line" && next.fixed;
  const heard = isFixed ? "fixed" : step.by === "startup" ? "nothing" : "free";

  const content: Record<StageName, ReactNode> = {
    request: step.arguments.length > 0 ? <Facts facts={step.arguments} /> : t("rehearsal.noValues"),
    answer: answer || t(step.answer ? "rehearsal.answeredLive" : "tools.templateOnly"),
    model:
      step.by === "startup" ? (
        t("rehearsal.onlyVariables")
      ) : (
        <PlainModel model={step.model} causes={[]} />
      ),
    voice: t(`rehearsal.heard.${heard}`),
  };
  return (
    <dl className="step-stages">
      {STAGES.map((stage) => (
        <div key={stage}>
          <dt className="caption">
            <StageTitle stage={stage} />
          </dt>
          <dd className="facts">{content[stage]}</dd>
        </div>
      ))}
    </dl>
  );
}
