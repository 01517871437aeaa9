import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { tell } from "../../shared/backend/tauri";
import { unsavedForms } from "../../shared/navigation/unsavedForms";

/** Leaves the window a question to ask before it closes, for as long as a form holds edits. */
export function useCloseGuard(): void {
  const { t } = useTranslation();
  useEffect(() => {
    const question = {
      title: t("editor.quitTitle"),
      text: t("editor.quitText"),
      discard: t("commands.quit"),
      keep: t("editor.keepEditing"),
    };
    const report = (): void =>
      tell("guard_close", { question: unsavedForms.entries().length > 0 ? question : null });
    report();
    return unsavedForms.subscribe(report);
  }, [t]);
}
