import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TextField } from "../../shared/form/Field";
import type { InputProps } from "../../shared/form/Input";

type Props = InputProps & { hint?: string };

/** The phone call's clock, as a local time. */
export function ClockField(props: Props): ReactNode {
  const { t } = useTranslation();
  return <TextField type="datetime-local" label={t("test.now")} {...props} />;
}

export function CallerNumberField(props: Props): ReactNode {
  const { t } = useTranslation();
  return <TextField type="tel" label={t("test.callerNumber")} {...props} />;
}
