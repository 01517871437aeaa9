import { useTranslation } from "react-i18next";
import { useLocale } from "./locale";

export interface Format {
  bytes: (size: number) => string;
  milliseconds: (duration: number) => string;
  lifetime: (seconds: number) => string;
  time: (at: number) => string;
  dateTime: (at: number) => string;
}

/** The studio's own measures in the user's language. An API's numbers never pass through here. */
export function useFormat(): Format {
  const { t } = useTranslation();
  const locale = useLocale();
  const unit = (value: number, name: string, unitDisplay: "short" | "long" = "short"): string =>
    value.toLocaleString(locale, {
      style: "unit",
      unit: name,
      unitDisplay,
      maximumFractionDigits: 1,
    });

  return {
    bytes(size) {
      if (size < 1e3) return t("common.bytes", { size });
      return size < 1e6 ? unit(size / 1e3, "kilobyte") : unit(size / 1e6, "megabyte");
    },
    milliseconds: (duration) => unit(Math.round(duration), "millisecond"),
    lifetime(seconds) {
      if (seconds < 120) return unit(seconds, "second", "long");
      if (seconds < 7200) return unit(seconds / 60, "minute", "long");
      return unit(seconds / 3600, "hour", "long");
    },
    time: (at) => new Date(at).toLocaleTimeString(locale, { timeStyle: "short" }),
    dateTime: (at) =>
      new Date(at).toLocaleString(locale, { dateStyle: "short", timeStyle: "medium" }),
  };
}
