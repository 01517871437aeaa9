import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useSecretHome } from "../../features/credentials";
import { tell } from "../../shared/backend/tauri";
import { unsavedForms } from "../../shared/controls/unsavedForms";

/** Leaves the window a question to ask before it closes, for as long as edits or secrets would be lost. */
export function useCloseGuard(): void {
  const { t } = useTranslation();
  const count = useSecretHome()?.inMemory ?? 0;
  useEffect(() => {
    function report(): void {
      const hasEdits = unsavedForms.entries().length > 0;
      const losses = [
        count > 0 && t("vault.quitText", { count }),
        hasEdits && t("editor.quitText"),
      ];
      const question = {
        title: count > 0 ? t("vault.quitTitle", { count }) : t("editor.quitTitle"),
        text: losses.filter(Boolean).join("\n\n"),
        discard: t("commands.quit"),
        keep: t(hasEdits ? "editor.keepEditing" : "common.cancel"),
      };
      tell("guard_close", { question: question.text ? question : null });
    }
    report();
    return unsavedForms.subscribe(report);
  }, [t, count]);
}
