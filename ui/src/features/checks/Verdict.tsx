import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CheckView, LeakFix } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { Failure, ToneIcon } from "../../shared/controls/Notice";
import { holdFocus } from "../../shared/panes/holdFocus";
import { LeakRemedy, useHideLeak } from "../leaks";
import { changeCheck } from "./changeCheck";
import { Differences } from "./Differences";
import { isSentence } from "./kinds";
import { useCheckWording } from "./useCheckWording";

interface Props {
  check: CheckView;
  /** The button that leads to where it can be mended. */
  source: ReactNode;
}

/** Names a failure at its place in the call, with the ways out of it. */
export function Verdict({ check, source }: Props): ReactNode {
  const { t } = useTranslation();
  const wording = useCheckWording();
  const { id, leak, canAccept, alike } = check;
  const cause = wording.cause(check);
  const fix = leak?.fix;
  const hide = useHideLeak();
  const accept = useTask((alike: boolean) => {
    holdFocus();
    return changeCheck({ kind: "accept", id, alike });
  });

  function mend(fix: LeakFix): void {
    holdFocus();
    if (!hide.isPending) hide.mutate(fix);
  }

  return (
    <div className="check-verdict stack tight" data-check={id.kind}>
      <div className="row wrap">
        <div className="check-fault">
          <ToneIcon tone="error" />
          <div className="grow">
            <b className="tone-error">{wording.fault(check)}</b>
            {cause && <p className="soft">{cause}</p>}
            {!isSentence(id.kind) && <Differences check={check} />}
          </div>
        </div>
        <div className="row wrap end">
          {fix ? <LeakRemedy fix={fix} onHide={() => mend(fix)} /> : source}
          {canAccept && alike.length > 0 && (
            <Button size="m" title={alike.join("\n")} onClick={() => accept.mutate(true)}>
              {t("checks.acceptAlike", { count: alike.length, total: alike.length + 1 })}
            </Button>
          )}
          {canAccept && (
            // A sentence is mostly reworded on purpose. A changed request may well be a fault.
            <Button
              size="m"
              variant={isSentence(id.kind) ? "primary" : undefined}
              onClick={() => accept.mutate(false)}
            >
              {t(isSentence(id.kind) ? "checks.acceptSentence" : "checks.accept")}
            </Button>
          )}
        </div>
      </div>
      <Failure message={accept.error ?? hide.error} />
    </div>
  );
}
