import { useTranslation } from "react-i18next";
import type { Visibility } from "../../generated/bindings";

/** What there is to say of a variable that the model should not get. */
export function useVisibilityNote(): (visibility: Visibility) => string | undefined {
  const { t } = useTranslation();
  const notes = {
    visible: undefined,
    hidden: t("trace.hiddenFromModel"),
    leaks: t("leaks.toModel"),
  };
  return (visibility) => notes[visibility];
}
