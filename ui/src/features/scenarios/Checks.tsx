import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Check } from "../../generated/bindings";
import { Code } from "../../shared/code/Code";
import { Fold } from "../../shared/controls/Fold";
import { Badge, Note, ToneIcon } from "../../shared/controls/Notice";
import { Scroller } from "../../shared/controls/Scroller";
import { usePlainMessage } from "../../shared/i18n/useMessage";
import { useCheckWording } from "./useCheckWording";

/** What a scenario expects against what happened. `live` when that was on the real APIs. */
export function Checks({ checks, live }: { checks: Check[]; live: boolean }): ReactNode {
  const { t } = useTranslation();
  const passed = checks.filter((check) => check.passed).length;
  const failuresFirst = checks.toSorted((a, b) => Number(a.passed) - Number(b.passed));
  return (
    <Scroller className="stack" label={t("scenarios.checks")}>
      <header className="row wrap">
        <h2 className="grow checks-title">{t("scenarios.checks")}</h2>
        {checks.length > 0 && (
          <Badge tone={passed === checks.length ? "ok" : "error"}>
            {t("scenarios.outOf", { passed, total: checks.length })}
          </Badge>
        )}
      </header>
      {live && <Note tone="hint">{t("scenarios.liveChecks")}</Note>}
      {checks.length === 0 ? (
        <p className="text-small faint">{t("scenarios.noChecks")}</p>
      ) : (
        <ul className="stack">
          {failuresFirst.map((check) => (
            <CheckLine key={JSON.stringify(check)} check={check} />
          ))}
        </ul>
      )}
    </Scroller>
  );
}

function CheckLine({ check }: { check: Check }): ReactNode {
  const { t } = useTranslation();
  const say = usePlainMessage();
  const { title, expected, actual } = useCheckWording(check);
  const { kind, passed, cause } = check;
  return (
    <li className="check" data-check={kind} data-passed={passed}>
      <span role="img" aria-label={t(passed ? "trace.outcome.ok" : "trace.outcome.failed")}>
        <ToneIcon tone={passed ? "ok" : "error"} />
      </span>
      <div className="grow">
        <p>{title}</p>
        {kind === "model" ? (
          <Fold title={t("rehearsal.details")}>
            <Sides expected={<Code json text={expected} />} actual={<Code json text={actual} />} />
          </Fold>
        ) : (
          kind !== "run" &&
          (passed && expected === actual ? (
            <p className="caption check-value">{actual}</p>
          ) : (
            <Sides expected={expected} actual={actual} />
          ))
        )}
        {cause && !passed && <p className="caption failing">{say(cause)}</p>}
      </div>
    </li>
  );
}

function Sides({ expected, actual }: { expected: ReactNode; actual: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <dl className="sides caption">
      <dt>{t("scenarios.expected")}</dt>
      <dd>{expected}</dd>
      <dt>{t("scenarios.actual")}</dt>
      <dd>{actual}</dd>
    </dl>
  );
}
