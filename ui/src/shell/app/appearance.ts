import i18next from "i18next";
import { useLayoutEffect } from "react";
import type { Settings } from "../../generated/bindings";
import { tell } from "../../shared/backend/tauri";
import { systemLocale } from "../../shared/i18n/locale";

/** A change renders every text again, so the first screen is given its language beforehand. */
export function speak(locale: Settings["locale"]): void {
  const language = locale ?? systemLocale();
  document.documentElement.lang = language;
  if (i18next.language !== language) void i18next.changeLanguage(language);
}

/** Keeps the document's language and theme in step with the settings and the system. */
export function useAppearance({ locale, theme }: Settings): void {
  useLayoutEffect(() => speak(locale), [locale]);

  useLayoutEffect(() => {
    const dark = window.matchMedia("(prefers-color-scheme: dark)");
    const apply = (): void => {
      const system = dark.matches ? "dark" : "light";
      document.documentElement.dataset.theme = theme === "system" ? system : theme;
    };
    apply();
    tell("show_theme", { theme });
    dark.addEventListener("change", apply);
    return () => dark.removeEventListener("change", apply);
  }, [theme]);
}
