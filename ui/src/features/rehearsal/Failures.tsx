import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CheckView } from "../../generated/bindings";
import { Fold } from "../../shared/controls/Fold";
import { Differences, isSentence, Verdict } from "../checks";
import { LeakQuote } from "../leaks";

export interface Trouble {
  /** The checks that fail at this place of the call. */
  failed: CheckView[];
  /** The button that opens the tool or the node behind it. */
  source: ReactNode;
}

interface Props extends Trouble {
  /** It stands alone, and not inside a line or a tool call. */
  framed?: boolean;
}

export function Failures({ failed, source, framed }: Props): ReactNode {
  const { t } = useTranslation();
  if (failed.length === 0) return null;
  // When a call goes another way all its values change too, and they would bury the cause.
  const derailed = failed.some(({ id }) => id.kind === "outcome");
  const following = failed.filter(
    ({ id }) => derailed && (id.kind === "variable" || id.kind === "model"),
  );

  const show = (check: CheckView, index: number): ReactNode => (
    <div key={index}>
      {framed && check.leak && <LeakQuote leak={check.leak} />}
      {/* A sentence stands where the line would. Other differences come under their name. */}
      {isSentence(check.id.kind) && <Differences check={check} />}
      <Verdict check={check} source={source} />
    </div>
  );
  return (
    <div className={clsx("failures", { framed })}>
      {failed.filter((check) => !following.includes(check)).map(show)}
      {following.length > 0 && (
        <Fold title={t("rehearsal.following", { count: following.length })}>
          {following.map(show)}
        </Fold>
      )}
    </div>
  );
}
