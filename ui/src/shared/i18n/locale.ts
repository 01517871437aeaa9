import { useTranslation } from "react-i18next";
import type { Locale } from "../../generated/bindings";

/** Each language goes by its own name, so that it can be found from any other. */
export const LOCALES: { value: Locale; label: string }[] = [
  { value: "en", label: "English" },
  { value: "fr", label: "Français" },
];

export function systemLocale(): Locale {
  return navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";
}

export function useLocale(): Locale {
  return useTranslation().i18n.language === "fr" ? "fr" : "en";
}
