import { ChevronDown, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { useOpen } from "../../shared/navigation/navigation";
import { adoptOverview, useProject } from "../../shared/project/project";
import "./environments.css";

export function EnvironmentPicker({
  onRefusal,
}: {
  onRefusal: (message: Message) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { environments, environment } = useProject();
  const open = useOpen();
  const current = environment ?? t("environments.none");

  const choices = environments.map((name) => ({
    label: name,
    checked: name === environment,
    run: () => call("select_environment", { name }).then(adoptOverview, onRefusal),
  }));
  const manage = {
    label: t("environments.manage"),
    icon: SlidersHorizontal,
    run: () => open({ kind: "environments" }),
  };

  return (
    <Menu groups={[choices, [manage]]}>
      <Button
        size="m"
        className="environment-picker"
        title={current}
        aria-label={t("environments.current", { name: current })}
      >
        {environment !== null && <span className="dot environment-dot" />}
        <span className="truncate">{current}</span>
        <ChevronDown className="chevron" />
      </Button>
    </Menu>
  );
}
