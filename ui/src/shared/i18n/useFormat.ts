import { useTranslation } from "react-i18next";
import { useLocale } from "./locale";

export interface Format {
  bytes: (size: number) => string;
  milliseconds: (duration: number) => string;
  lifetime: (seconds: number) => string;
  time: (at: number) => string;
  dateTime: (at: number) => string;
  /** A time with no offset, such as `2026-04-10T10:15:00`, whatever this computer's zone. */
  wallClock: (local: string) => string;
}

const formatters = new Map<string, Formatter>();

interface Formatter {
  format: (value: number) => string;
}

/** Making a formatter costs far more than using it, and each row of a list uses one. */
function formatter<Options>(
  Kind: new (locale: string, options: Options) => Formatter,
  locale: string,
  options: NoInfer<Options>,
): Formatter {
  const key = JSON.stringify([locale, options]);
  const kept = formatters.get(key) ?? new Kind(locale, options);
  formatters.set(key, kept);
  return kept;
}

/** The studio's own measures in the user's language. An API's numbers never pass through here. */
export function useFormat(): Format {
  const { t } = useTranslation();
  const locale = useLocale();
  const unit = (value: number, name: string, unitDisplay: "short" | "long" = "short"): string =>
    formatter<Intl.NumberFormatOptions>(Intl.NumberFormat, locale, {
      style: "unit",
      unit: name,
      unitDisplay,
      maximumFractionDigits: 1,
    }).format(value);
  const date = (at: number, options: Intl.DateTimeFormatOptions): string =>
    formatter<Intl.DateTimeFormatOptions>(Intl.DateTimeFormat, locale, options).format(at);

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
    time: (at) => date(at, { timeStyle: "short" }),
    dateTime: (at) => date(at, { dateStyle: "short", timeStyle: "medium" }),
    wallClock(local) {
      const at = Date.parse(`${local}Z`);
      if (Number.isNaN(at)) return local;
      return date(at, {
        weekday: "short",
        day: "numeric",
        month: "short",
        year: "numeric",
        hour: "numeric",
        minute: "2-digit",
        timeZone: "UTC",
      });
    },
  };
}
