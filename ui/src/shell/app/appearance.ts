import i18next from "i18next";
import { useLayoutEffect } from "react";
import type { Settings } from "../../generated/bindings";
import { systemLocale } from "../../shared/i18n/locale";

/** Keeps the document's language and theme in step with the settings and the system. */
export function useAppearance({ locale, theme }: Settings): void {
  useLayoutEffect(() => {
    const language = locale ?? systemLocale();
    document.documentElement.lang = language;
    void i18next.changeLanguage(language);
  }, [locale]);

  useLayoutEffect(() => {
    const dark = window.matchMedia("(prefers-color-scheme: dark)");
    const apply = (): void => {
      const system = dark.matches ? "dark" : "light";
      document.documentElement.dataset.theme = theme === "system" ? system : theme;
    };
    apply();
    dark.addEventListener("change", apply);
    return () => dark.removeEventListener("change", apply);
  }, [theme]);
}
