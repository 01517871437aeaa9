import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CallRow } from "../../generated/bindings";
import { Badge } from "../../shared/controls/Notice";
import { useFormat } from "../../shared/i18n/useFormat";
import { useProject } from "../../shared/project/project";
import "./meter.css";

/** Where the budget's tick stands, as in meter.css. */
const TICK_PERCENT = 62.5;

interface Props {
  durationMs: number;
  budgetMs: number;
}

function Meter({ durationMs, budgetMs }: Props): ReactNode {
  const percent = Math.min(100, (durationMs / budgetMs) * TICK_PERCENT);
  return (
    <span className="meter" aria-hidden>
      <i style={{ width: `${percent}%` }} />
      {percent > TICK_PERCENT && (
        <i className="over" style={{ width: `${percent - TICK_PERCENT}%` }} />
      )}
    </span>
  );
}

function Wait({ durationMs, budgetMs }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <span className="text-small">
      <span className="soft">{t("trace.silence")}</span>{" "}
      <b className={clsx({ "tone-warning": durationMs > budgetMs })}>
        {format.milliseconds(durationMs)}
      </b>
    </span>
  );
}

/** The caller's wait against the budget. */
export function Silence({ durationMs, budgetMs }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <div className="silence">
      <Wait durationMs={durationMs} budgetMs={budgetMs} />
      <Meter durationMs={durationMs} budgetMs={budgetMs} />
      <span className="silence-scale caption">
        0<span>{t("trace.budget", { duration: format.milliseconds(budgetMs) })}</span>
      </span>
    </div>
  );
}

/** The same in a few words. */
export function ShortSilence({ durationMs, budgetMs }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const text =
    durationMs === 0
      ? t("trace.noSilence")
      : t("trace.ofSilence", { duration: format.milliseconds(durationMs) });
  if (durationMs <= budgetMs) return <span className="caption">{text}</span>;
  const over = t("trace.overBudget", { duration: format.milliseconds(durationMs - budgetMs) });
  return (
    <Badge tone="warning" icon={TriangleAlert} title={over}>
      {text}
    </Badge>
  );
}

/** The meter, small enough for a row of a list. */
export function Latency({ call }: { call: CallRow | null }): ReactNode {
  const format = useFormat();
  const { budgetMs } = useProject();
  if (call?.outcome !== "ok" && call?.outcome !== "failed") return <span />;
  return (
    <span className="latency row">
      <Meter durationMs={call.durationMs} budgetMs={budgetMs} />
      <span className={clsx("mono end", call.durationMs > budgetMs ? "tone-warning" : "soft")}>
        {format.milliseconds(call.durationMs)}
      </span>
    </span>
  );
}
