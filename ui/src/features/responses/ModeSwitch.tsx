import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { RefusalDialog } from "../../shared/controls/Loaded";
import { Segmented } from "../../shared/controls/Toggles";
import { adoptOverview, useProject } from "../../shared/project/project";
import "./responses.css";

/** Puts the whole studio on the APIs or on saved responses. An editor has it name the environment. */
export function ModeSwitch({ named }: { named?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { offline, environment } = useProject();
  const change = useTask((offline: boolean) => call("set_offline", { offline }), adoptOverview);
  const live = named && environment ? t("editor.liveOn", { environment }) : t("editor.live");
  return (
    <div className="mode-switch">
      <Segmented
        label={t("responses.mode")}
        value={offline ? "saved" : "live"}
        options={[
          { value: "live", label: live, mark: !offline && <span className="dot tone-ok" /> },
          { value: "saved", label: t("responses.title"), mark: offline && <Bookmark /> },
        ]}
        onChange={(mode) => change.mutate(mode === "saved")}
      />
      {change.error && <RefusalDialog message={change.error} onClose={change.reset} />}
    </div>
  );
}
