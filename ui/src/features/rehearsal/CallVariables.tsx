import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { VariableView } from "../../generated/bindings";
import { Fold } from "../../shared/controls/Fold";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { LeakCount, VisibilityBadge } from "../leaks";
import { Lines } from "../trace";

interface Props {
  variables: VariableView[];
  defaultOpen: boolean;
}

export function CallVariables({ variables, defaultOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const plain = usePlainName();
  if (variables.length === 0) return null;
  const leaks = variables.filter(({ visibility }) => visibility === "leaks");
  return (
    <Fold
      title={t("trace.variables", { count: variables.length })}
      aside={<LeakCount count={leaks.length} />}
      defaultOpen={defaultOpen}
    >
      <dl className="call-variables stack tight">
        {variables.map(({ name, value, visibility }) => (
          <div key={name} data-variable={name}>
            <dt className="caption">{plain(name)}</dt>
            <dd className="medium">
              <Lines lines={value.split("\n")} />
            </dd>
            {visibility !== "visible" && (
              <dd>
                <VisibilityBadge visibility={visibility} />
                <p className="caption">{t(`rehearsal.variable.${visibility}`)}</p>
              </dd>
            )}
          </div>
        ))}
      </dl>
    </Fold>
  );
}
