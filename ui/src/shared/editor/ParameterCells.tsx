import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Checkbox } from "../controls/Toggles";
import { Input } from "../form/Input";
import type { Binding } from "../state/binding";
import { useCellLabel } from "./useCellLabel";

interface Props<T> {
  /** The row's title. */
  of: string;
  bind: Binding<T>;
}

/** A row that has just been added is `fresh`, and takes the focus. */
export function NameCell({ of, bind, fresh }: Props<string> & { fresh: boolean }): ReactNode {
  const { t } = useTranslation();
  const cell = useCellLabel(of);
  return <Input small mono aria-label={cell(t("common.name"))} bind={bind} autoFocus={fresh} />;
}

export function RequiredCell({ of, bind }: Props<boolean>): ReactNode {
  const { t } = useTranslation();
  const cell = useCellLabel(of);
  return <Checkbox className="centered" aria-label={cell(t("editor.required"))} bind={bind} />;
}

export function DescriptionCell({ of, bind }: { of: string; bind: Binding<string> }): ReactNode {
  const { t } = useTranslation();
  return (
    <Input
      small
      aria-label={useCellLabel(of)(t("common.description"))}
      className="parameter-description"
      placeholder={t("editor.parameterHint")}
      title={bind.value}
      bind={bind}
    />
  );
}
