import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CallRow, Outcome } from "../generated/bindings";
import "./outcome.css";

const TONES = { ok: "ok", failed: "error", invalid: "warning", blocked: "warning" } as const;

/** The four stages as four bars, red at the one where the call went wrong. */
export function Pips({ outcome }: { outcome: Outcome | undefined }): ReactNode {
  const { t } = useTranslation();
  return (
    <span
      className="pips"
      role="img"
      data-outcome={outcome}
      aria-label={t(`trace.outcome.${outcome ?? "none"}`)}
    >
      <i />
      <i />
      <i />
      <i />
    </span>
  );
}

export function CallResult({ call }: { call: CallRow | null }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="row">
      <Pips outcome={call?.outcome} />
      {call ? (
        <span title={call.reason} className={`mono truncate tone-${TONES[call.outcome]}`}>
          {call.status === null
            ? t(`trace.outcome.${call.outcome}`)
            : `${call.status} ${call.reason}`}
        </span>
      ) : (
        <span className="text-small faint">{t("trace.outcome.none")}</span>
      )}
    </span>
  );
}
