import { useTranslation } from "react-i18next";
import type { LeakView } from "../../generated/bindings";
import { useMessage } from "../../shared/i18n/useMessage";
import { usePlainName } from "../../shared/i18n/usePlainName";

/** The engine's words name a path and a mapping to add, which a one-click fix spares the user. */
export function useLeakCause(): (leak: LeakView) => string {
  const { t } = useTranslation();
  const say = useMessage();
  const plain = usePlainName();
  return ({ fix, message }) =>
    fix ? t("leaks.inField", { field: plain(fix.field) }) : say(message);
}
