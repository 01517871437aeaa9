import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStudio } from "../app/studio";
import logo from "../assets/icon.svg";
import { useCommand } from "../backend/queries";
import { call } from "../backend/tauri";
import { useCommands } from "../commands/context";
import { Menu } from "../controls/Menu";
import type { Message } from "../generated/bindings";
import { useProject } from "../project/project";
import { useNavigation } from "./navigation";

export function ProjectMenu({ onRefusal }: { onRefusal: (message: Message) => void }): ReactNode {
  const { t } = useTranslation();
  const { show } = useStudio();
  const project = useProject();
  const { commands, run } = useCommands();
  const { leave } = useNavigation();
  const recent = useCommand("recent_projects", {}).data ?? [];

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
