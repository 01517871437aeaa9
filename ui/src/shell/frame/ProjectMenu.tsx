import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import logo from "../../shared/assets/icon.svg";
import { useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useCommands } from "../../shared/commands/context";
import { Menu } from "../../shared/controls/Menu";
import { useNavigation } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { useStudio } from "../../shared/state/studio";

export function ProjectMenu({ onRefusal }: { onRefusal: (message: Message) => void }): ReactNode {
  const { t } = useTranslation();
  const { show } = useStudio();
  const project = useProject();
  const { commands, run } = useCommands();
  const { leave } = useNavigation();
  const recent = useEngineQuery("recent_projects", {}).data ?? [];

  const others = recent
    .filter(({ path, missing }) => !missing && path !== project.path)
    .map(({ name, path }) => ({
      label: name,
      detail: path,
      run: () => leave(() => call("open_project", { path }).then(show, onRefusal)),
    }));
  const own = commands
    .filter(({ id }) => ["history", "newProject", "openProject", "closeProject"].includes(id))
    .map(({ id, label, icon }) => ({ label, icon, run: () => run(id) }));

  return (
    <Menu groups={[others, own]}>
      <button
        type="button"
        className="project-button row"
        aria-label={t("shell.projectMenu", { name: project.name })}
      >
        <img src={logo} width={24} height={24} alt="" />
        <b className="truncate">{project.name}</b>
        <ChevronDown className="chevron" />
      </button>
    </Menu>
  );
}
