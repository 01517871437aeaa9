import type { TFunction } from "i18next";
import {
  Braces,
  FolderOpen,
  Globe,
  Headset,
  Layers,
  type LucideIcon,
  MessageSquareText,
  Plus,
} from "lucide-react";
import type { Overview, RecentProject, ToolRow } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import type { Command } from "../../shared/commands/context";
import { editorOf } from "../../shared/navigation/navigation";
import { adoptOverview } from "../../shared/project/project";
import type { Scope } from "./command";

export type Section =
  | "screens"
  | "tools"
  | "services"
  | "nodes"
  | "scenarios"
  | "environments"
  | "projects"
  | "commands";

/** A line of the palette. */
export interface Entry {
  id: string;
  section: Section;
  label: string;
  detail?: string;
  /** Found by, and not shown. */
  alias?: string;
  icon: LucideIcon;
  keys?: string;
  checked?: boolean | null;
  run: () => unknown;
}

export function paletteEntries(
  scope: Scope,
  commands: Command[],
  recent: RecentProject[],
  t: TFunction,
): Entry[] {
  const usable = commands.flatMap(({ run, ...command }): Entry[] => {
    const section = command.id.startsWith("screen.") ? "screens" : "commands";
    return run && command.id !== "palette" ? [{ ...command, section, run }] : [];
  });
  const projects = recent
    .filter(({ path, missing }) => !missing && path !== scope.project?.path)
    .map(
      ({ name, path }, position): Entry => ({
        id: `project/${position}`,
        section: "projects",
        label: name,
        detail: path,
        icon: FolderOpen,
        run: () => scope.leave(() => call("open_project", { path }).then(scope.studio.show)),
      }),
    );
  return [
    ...usable.filter(({ section }) => section === "screens"),
    ...(scope.project ? contents(scope.project, scope, t) : []),
    ...projects,
    ...usable.filter(({ section }) => section === "commands"),
  ];
}

function contents(project: Overview, { open, go }: Scope, t: TFunction): Entry[] {
  const { functions, services, nodes, scenarios, environments } = project;
  const tool = (row: ToolRow, service?: string): Omit<Entry, "id"> => ({
    section: "tools",
    label: row.title || row.reference,
    detail: [service, `${row.method} ${row.target}`].filter(Boolean).join(" · "),
    alias: row.reference,
    icon: service === undefined ? Braces : Globe,
    run: () => open(editorOf(row.subject)),
  });
  const entries: Omit<Entry, "id">[] = [
    ...functions.map((row) => tool(row)),
    ...services.flatMap(({ name, actions }) => actions.map((row) => tool(row, name))),
    ...services.map(({ id, name, baseUrl }) => ({
      section: "services" as const,
      label: name || id,
      detail: baseUrl,
      icon: Globe,
      run: () => open({ kind: "service", id }),
    })),
    ...services.map(({ id, name }) => ({
      section: "services" as const,
      label: t("commands.newAction", { name: name || id }),
      icon: Plus,
      run: () => open({ kind: "actions", service: id, id: null }),
    })),
    ...nodes.map((label, item) => ({
      section: "nodes" as const,
      label,
      icon: Headset,
      run: () => go({ screen: "agents", item }),
    })),
    ...scenarios.map((label, item) => ({
      section: "scenarios" as const,
      label,
      icon: MessageSquareText,
      run: () => go({ screen: "rehearsal", item }),
    })),
    ...environments.map((name) => ({
      section: "environments" as const,
      label: name,
      icon: Layers,
      checked: name === project.environment,
      run: () => call("select_environment", { name }).then(adoptOverview),
    })),
  ];
  // By position, since a file written by hand may have a name twice.
  return entries.map((entry, position) => ({ ...entry, id: `content/${position}` }));
}
