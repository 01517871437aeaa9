import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Cleanup } from "../../generated/bindings";
import { Select } from "../../shared/controls/Select";
import type { Binding } from "../../shared/state/binding";

/** Each clean-up, in the dashboard's order, with a sample of what it does. */
const SAMPLES: Record<Cleanup, string> = {
  lowercase: "SAMSUNG → samsung",
  titleCase: "ANA MARIA → Ana Maria",
  sentenceCase: "OK. SUPER → Ok. Super",
  trim: "␣a b␣ → a b",
  removeSpaces: "06 12 34 → 061234",
  digitsOnly: "A-48/17 → 4817",
  numberFr: "56000 → 56 000",
  numberEn: "56000 → 56,000",
  numberEs: "56000 → 56.000",
};

export function CleanupSelect({
  label,
  bind,
}: {
  label: string;
  bind: Binding<Cleanup | null>;
}): ReactNode {
  const { t } = useTranslation();
  const options = (Object.keys(SAMPLES) as Cleanup[]).map((value) => ({
    value,
    label: t(`mapping.cleanup.${value}`),
    detail: SAMPLES[value],
  }));
  return (
    <Select
      small
      aria-label={label}
      bind={bind}
      options={[{ value: null, label: t("mapping.cleanup.none") }, ...options]}
    />
  );
}
