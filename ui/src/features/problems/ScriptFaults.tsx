import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ToneIcon } from "../../shared/controls/Notice";
import { useNavigation } from "../../shared/navigation/navigation";

/** The script's flags as one problem line, since they are heard and mended there. */
export function ScriptFaults({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  const { go } = useNavigation();
  if (count === 0) return null;
  return (
    <button
      type="button"
      className="problem script-faults"
      onClick={() => go({ screen: "script" })}
    >
      <ToneIcon tone="warning" />
      <span className="soft">{t("problems.script", { count })}</span>
    </button>
  );
}
