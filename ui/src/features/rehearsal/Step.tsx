import clsx from "clsx";
import { ChevronRight, TriangleAlert } from "lucide-react";
import { Collapsible } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EventView, StepView } from "../../generated/bindings";
import { ExcerptCode } from "../../shared/code/Code";
import { Fold } from "../../shared/controls/Fold";
import { Badge } from "../../shared/controls/Notice";
import { usePlainMessage } from "../../shared/i18n/useMessage";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { LeakCount } from "../leaks";
import {
  AnswerStage,
  Findings,
  OutcomeBadge,
  RequestStage,
  ShortSilence,
  Stage,
  StageBars,
  Stages,
  Waiting,
} from "../trace";
import { Failures, type Trouble } from "./Failures";
import { StepStages } from "./StepStages";

interface Props extends Trouble {
  step: StepView;
  next: EventView | undefined;
  budgetMs: number;
  /** The scenario expects its outcome, so even a refusal is no news. */
  expected: boolean;
  /** Opens it each time that it is another object. */
  sought: object | null;
}

/** A tool's call in the middle of the phone call: one line, unless it needs a look. */
export function Step({ step, next, budgetMs, expected, sought, failed, source }: Props): ReactNode {
  const { t } = useTranslation();
  const say = usePlainMessage();
  const plain = usePlainName();
  const { title, outcome, by, summary, warnings } = step;
  const sent = outcome === "ok" || outcome === "failed";
  const leaks = step.model.leaks.length;
  const troubled = failed.length > 0 || (outcome !== "ok" && !expected);

  // The user's choice holds until the step turns red or green, or is asked for.
  const [choice, choose] = useState<{ open: boolean; troubled: boolean; sought: object | null }>();
  const holds = choice?.troubled === troubled && (sought === null || choice.sought === sought);
  const open = holds ? choice.open : troubled;

  const value = summary?.lines.join(", ");
  const about = [
    (by === "startup" || by === "automatic") && t(`rehearsal.by.${by}`),
    summary?.label ? t("common.cellOf", { row: plain(summary.label), column: value ?? "" }) : value,
  ];

  return (
    <Collapsible.Root
      asChild
      open={open}
      onOpenChange={(open) => choose({ open, troubled, sought })}
    >
      <article
        className="step"
        data-outcome={outcome}
        data-failed={failed.length > 0}
        aria-label={title}
      >
        <Collapsible.Trigger className="step-line row">
          <ChevronRight />
          <StageBars outcome={outcome} leaks={leaks > 0} />
          <span className="step-title medium truncate">{title}</span>
          <span className="step-about truncate">{about.filter(Boolean).join(" · ")}</span>
          {!open && warnings.length > 0 && (
            <TriangleAlert
              className="tone-warning"
              role="img"
              aria-label={warnings.map(say).join(" ")}
            />
          )}
          {!open &&
            (leaks > 0 ? (
              <LeakCount count={leaks} />
            ) : (
              failed.length > 0 && (
                <Badge tone="error">{t("scenarios.failed", { number: failed.length })}</Badge>
              )
            ))}
          {outcome !== "ok" && <OutcomeBadge outcome={outcome} />}
          {sent && <ShortSilence durationMs={step.durationMs} budgetMs={budgetMs} />}
        </Collapsible.Trigger>
        {step.askedIn !== null && (
          <p className={clsx("step-asked caption", { "tone-warning": step.askedIn === "" })}>
            {step.askedIn
              ? t("rehearsal.askedIn", { turn: step.askedIn })
              : t("rehearsal.notAsked")}
          </p>
        )}
        {step.waiting && <Waiting className="step-asked" segments={step.waiting} />}
        <Collapsible.Content className="step-body">
          {sent ? (
            <StepStages step={step} next={next} />
          ) : (
            <p className="step-refusal facts soft">
              {[...step.causes.map(say), t(`rehearsal.unsent.${outcome}`)].join("\n")}
            </p>
          )}
          <Failures failed={failed} source={source} />
          <Findings trace={step} />
          <Details step={step} source={source} />
        </Collapsible.Content>
      </article>
    </Collapsible.Root>
  );
}

function Details({ step, source }: Pick<Props, "step" | "source">): ReactNode {
  const { t } = useTranslation();
  return (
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
      <div>{source}</div>
    </Fold>
  );
}
