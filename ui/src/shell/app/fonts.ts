import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";

/** Text that is laid out before its font has come sends WebKit through the system's fonts, which is slow. */
export function loadFonts(): Promise<unknown> {
  const families = ["Inter Variable", "JetBrains Mono Variable"];
  return Promise.allSettled(families.map((family) => document.fonts.load(`1em "${family}"`)));
}
