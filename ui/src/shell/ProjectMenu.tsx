import { ChevronDown, FolderOpen, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStudio } from "../app/studio";
import logo from "../assets/icon.svg";
import { useCommand } from "../backend/queries";
import { call } from "../backend/tauri";
import { Menu } from "../controls/Menu";
import type { Message } from "../generated/bindings";
import { useProject } from "../project/project";
import { useNavigation, useOpen } from "./navigation";

export function ProjectMenu({ onRefusal }: { onRefusal: (message: Message) => void }): ReactNode {
  const { t } = useTranslation();
  const { show } = useStudio();
  const project = useProject();
  const open = useOpen();
  const { leave } = useNavigation();
  const recent = useCommand("recent_projects", {}).data ?? [];

  const others = recent
    .filter(({ path, missing }) => !missing && path !== project.path)
    .map(({ name, path }) => ({
      label: name,
      detail: path,
      run: () => leave(() => call("open_project", { path }).then(show, onRefusal)),
    }));
  const commands = [
    {
      label: t("welcome.create"),
      icon: Plus,
      run: () => leave(() => open({ kind: "createProject" })),
    },
    {
      label: t("welcome.open"),
      icon: FolderOpen,
      run: () => leave(() => open({ kind: "openProject" })),
    },
    {
      label: t("shell.closeProject"),
      icon: X,
      run: () => leave(() => call("close_project", {}).then(() => show(null), onRefusal)),
    },
  ];

  return (
    <Menu groups={[others, commands]}>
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
