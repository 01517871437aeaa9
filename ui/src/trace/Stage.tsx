import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import "./stage.css";

export const STAGES = ["request", "answer", "model", "voice"] as const;
export type StageName = (typeof STAGES)[number];

export function StageNumber({ stage }: { stage: StageName }): ReactNode {
  return (
    <span className={`stage-number stage-number-${stage}`} aria-hidden>
      {STAGES.indexOf(stage) + 1}
    </span>
  );
}

interface StagesProps {
  /** What is on show belongs to a call before the latest. */
  stale?: boolean;
  after?: ReactNode;
  children: ReactNode;
}

/** Shares the height between the four stages, so that they show together. */
export function Stages({ stale, after, children }: StagesProps): ReactNode {
  return (
    <div className={clsx("stages", { stale })}>
      {children}
      {after}
    </div>
  );
}

interface StageProps {
  stage: StageName;
  /** Beside the title. */
  facts?: ReactNode;
  /** At the end of the title's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Stage({ stage, facts, aside, children }: StageProps): ReactNode {
  const { t } = useTranslation();
  const title = t(`trace.${stage}`);
  return (
    <section className="stage" data-stage={stage} aria-label={title}>
      <StageNumber stage={stage} />
      <header className="row wrap">
        <h3>{title}</h3>
        {facts}
        {aside && <span className="row end">{aside}</span>}
      </header>
      {children}
    </section>
  );
}

/** Holds the place of a stage that has nothing to show. */
export function Vacant({ children }: { children: ReactNode }): ReactNode {
  return <p className="box vacant">{children}</p>;
}
