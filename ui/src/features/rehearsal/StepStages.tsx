import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EventView, StepView } from "../../generated/bindings";
import { usePlainMessage } from "../../shared/i18n/useMessage";
import { LeakQuote } from "../leaks";
import { Facts, PlainModel, STAGES, type StageName, StageTitle } from "../trace";

interface Props {
  step: StepView;
  /** What comes after it, which tells what the caller hears. */
  next: EventView | undefined;
}

/** The four stages of a tool call, side by side and in plain words. */
export function StepStages({ step, next }: Props): ReactNode {
  const { t } = useTranslation();
  const say = usePlainMessage();
  const { savedResponse, causes } = step;
  const origin = savedResponse === null ? [] : [t("responses.answered", { name: savedResponse })];
  const answer = [...origin, ...causes.map(say)].join("\n");
  const isFixed = next?.kind === "line" && next.tool === step.tool;
  const heard = isFixed ? "fixed" : step.by === "startup" ? "nothing" : "free";
  const quoted = step.model.leaks.filter(({ quote }) => quote.length > 0);

  const content: Record<StageName, ReactNode> = {
    request: step.sent.length > 0 ? <Facts facts={step.sent} /> : t("rehearsal.noValues"),
    answer: answer || t(step.answer ? "rehearsal.answeredLive" : "tools.templateOnly"),
    model:
      quoted.length > 0 ? (
        quoted.map((leak, index) => <LeakQuote key={index} leak={leak} />)
      ) : step.by === "startup" ? (
        t("rehearsal.onlyVariables")
      ) : (
        <PlainModel model={step.model} causes={[]} />
      ),
    voice: t(`rehearsal.heard.${heard}`),
  };
  return (
    <dl className="step-stages">
      {STAGES.map((stage) => (
        <div key={stage} data-leaks={stage === "model" && quoted.length > 0}>
          <dt className="caption">
            <StageTitle stage={stage} />
          </dt>
          <dd className="facts">{content[stage]}</dd>
        </div>
      ))}
    </dl>
  );
}
