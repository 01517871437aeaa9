import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { tell } from "../backend/tauri";
import { unsavedLayers } from "../shell/navigation";

/** Leaves the window a question to ask before it closes, for as long as a form holds edits. */
export function useCloseGuard(): void {
  const { t } = useTranslation();
  useEffect(() => {
    const question = {
      title: t("editor.discardTitle"),
      text: t("editor.quitText"),
      discard: t("editor.discard"),
      keep: t("editor.keepEditing"),
    };
    const report = (): void =>
      tell("guard_close", { question: unsavedLayers.entries().length > 0 ? question : null });
    report();
    return unsavedLayers.subscribe(report);
  }, [t]);
}
