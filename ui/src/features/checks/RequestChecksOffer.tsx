import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CheckChange } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Notice } from "../../shared/controls/Notice";

interface Props {
  /** How many other scenarios lack them too. */
  others: number;
  onChange: (change: CheckChange) => void;
}

export function RequestChecksOffer({ others, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const add = (everywhere: boolean): void => onChange({ kind: "addRequestChecks", everywhere });
  return (
    <Notice tone="warning">
      <p>{t("checks.lacksRequests")}</p>
      <Button size="m" className="long" onClick={() => add(false)}>
        {t("checks.addRequests")}
      </Button>
      {others > 0 && (
        <Button size="m" className="long" onClick={() => add(true)}>
          {t("checks.addRequestsEverywhere")}
        </Button>
      )}
    </Notice>
  );
}
