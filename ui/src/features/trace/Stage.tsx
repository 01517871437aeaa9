import clsx from "clsx";
import { ChevronsDownUp, ChevronsUpDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Boundaries } from "../../shared/controls/Boundary";
import { IconButton } from "../../shared/controls/Button";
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

/** A stage's number and name, where it heads a column. */
export function StageTitle({ stage }: { stage: StageName }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="row">
      <StageNumber stage={stage} />
      {t(`trace.${stage}`)}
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
      <Boundaries>
        {children}
        {after}
      </Boundaries>
    </div>
  );
}

interface StageProps {
  stage: StageName;
  /** Beside the title. */
  facts?: ReactNode;
  /** At the end of the title's line. */
  aside?: ReactNode;
  /** Its content may be long, so the user can give it more than its share of the height. */
  enlargeable?: boolean;
  children: ReactNode;
}

export function Stage({ stage, facts, aside, enlargeable, children }: StageProps): ReactNode {
  const { t } = useTranslation();
  const title = t(`trace.${stage}`);
  const [tall, setTall] = useState(false);
  return (
    <section className={clsx("stage", { tall })} data-stage={stage} aria-label={title}>
      <StageNumber stage={stage} />
      <header className="row wrap">
        <h3>{title}</h3>
        {facts}
        <span className="row end">
          {aside}
          {enlargeable && (
            <IconButton
              size="s"
              icon={tall ? ChevronsDownUp : ChevronsUpDown}
              label={t("trace.enlarge", { title })}
              aria-pressed={tall}
              onClick={() => setTall(!tall)}
            />
          )}
        </span>
      </header>
      {children}
    </section>
  );
}

/** Holds the place of a stage that has nothing to show. */
export function StagePlaceholder({ children }: { children: ReactNode }): ReactNode {
  return <p className="box vacant">{children}</p>;
}
