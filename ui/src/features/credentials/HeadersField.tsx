import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PairForm } from "../../generated/bindings";
import { PairsField } from "../../shared/form/PairsField";
import type { Binding } from "../../shared/state/binding";
import { ValueOrCredential } from "./ValueOrCredential";

export function HeadersField({ bind }: { bind: Binding<PairForm[]> }): ReactNode {
  const { t } = useTranslation();
  return (
    <PairsField
      label={t("editor.headers")}
      noun={t("editor.header")}
      completes="request"
      valueCell={ValueOrCredential}
      bind={bind}
    />
  );
}
