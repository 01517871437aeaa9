import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CallRow, Outcome } from "../../generated/bindings";
import { Badge, TONE_ICONS } from "../../shared/controls/Notice";
import { useStatusLine } from "../../shared/i18n/useMessage";
import "./outcome.css";

const TONES = { ok: "ok", failed: "error", invalid: "warning", blocked: "warning" } as const;

/** The four stages as four bars, red at the one where the call went wrong. */
export function StageBars({
  outcome,
  leaks,
}: {
  outcome: Outcome | undefined;
  leaks?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <span
      className="pips"
      role="img"
      data-outcome={outcome}
      data-leaks={leaks}
      aria-label={t(`trace.outcome.${outcome ?? "none"}`)}
    >
      <i />
      <i />
      <i />
      <i />
    </span>
  );
}

export function OutcomeBadge({ outcome }: { outcome: Outcome }): ReactNode {
  const { t } = useTranslation();
  const tone = TONES[outcome];
  return (
    <Badge tone={tone} icon={TONE_ICONS[tone]}>
      {t(`trace.outcome.${outcome}`)}
    </Badge>
  );
}

export function CallResult({ call }: { call: CallRow | null }): ReactNode {
  const statusLine = useStatusLine();
  const { t } = useTranslation();
  return (
    <span className="row">
      <StageBars outcome={call?.outcome} />
      {call ? (
        <span title={call.reason} className={`mono truncate tone-${TONES[call.outcome]}`}>
          {call.status === null
            ? t(`trace.outcome.${call.outcome}`)
            : statusLine(call.status, call.reason)}
        </span>
      ) : (
        <span className="text-small faint">{t("trace.outcome.none")}</span>
      )}
      {call?.savedResponse && (
        <span
          className="row faint origin"
          role="img"
          aria-label={t("responses.answered", { name: call.savedResponse })}
          title={t("responses.answered", { name: call.savedResponse })}
        >
          <Bookmark />
        </span>
      )}
    </span>
  );
}
