import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { VariableView } from "../../generated/bindings";
import { Badge } from "../../shared/controls/Notice";
import { Scroller } from "../../shared/controls/Scroller";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { Lines } from "../trace";

export function CallVariables({ variables }: { variables: VariableView[] }): ReactNode {
  const { t } = useTranslation();
  const plain = usePlainName();
  return (
    <Scroller className="stack" label={t("rehearsal.variables")}>
      <h2>{t("rehearsal.variables")}</h2>
      {variables.length === 0 ? (
        <p className="text-small faint">{t("rehearsal.noVariables")}</p>
      ) : (
        <dl className="card call-variables">
          {variables.map(({ name, value, hidden }) => (
            <div key={name} data-variable={name}>
              <dt className="caption">{plain(name)}</dt>
              <dd className="medium">
                <Lines lines={value.split("\n")} />
              </dd>
              {hidden && (
                <dd>
                  <Badge tone="model" icon={EyeOff}>
                    {t("trace.hiddenFromModel")}
                  </Badge>
                  <p className="caption">{t("rehearsal.hiddenText")}</p>
                </dd>
              )}
            </div>
          ))}
        </dl>
      )}
    </Scroller>
  );
}
