import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RemoveButton } from "../../shared/controls/Button";
import { TextField } from "../../shared/form/Field";
import type { InputProps } from "../../shared/form/Input";
import { useFormat } from "../../shared/i18n/useFormat";

/** The phone call's clock, as a local time. An `optional` one stands for the real clock while empty. */
export function ClockField({ optional, ...input }: InputProps & { optional?: boolean }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { value, set } = input.bind;
  // The field orders day and month as the system does, so the hint says the date in words.
  const hint = value ? format.wallClock(value) : optional ? t("test.nowHint") : undefined;
  return (
    <TextField
      type="datetime-local"
      max="9999-12-31T23:59"
      className="clock"
      label={t("test.now")}
      hint={hint}
      data-empty={!value}
      suffix={optional && value && <RemoveButton name={t("test.now")} onClick={() => set("")} />}
      {...input}
    />
  );
}

export function CallerNumberField(props: InputProps & { hint?: string }): ReactNode {
  const { t } = useTranslation();
  return <TextField type="tel" label={t("test.callerNumber")} {...props} />;
}
