import clsx from "clsx";
import type { ReactNode } from "react";
import type { CheckView } from "../../generated/bindings";
import { Differences, Verdict } from "../checks";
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
  if (failed.length === 0) return null;
  return (
    <div className={clsx("failures", { framed })}>
      {failed.map((check, index) => (
        <div key={index}>
          {framed && check.leak && <LeakQuote leak={check.leak} />}
          <Differences check={check} />
          <Verdict check={check} source={source} />
        </div>
      ))}
    </div>
  );
}
