// Every command, once. The palette, the shortcuts, their hints, their sheet and the menus read this.
import {
  Bookmark,
  Braces,
  Download,
  FolderOpen,
  Globe,
  History,
  Keyboard,
  Languages,
  ListChecks,
  LogOut,
  Plus,
  Radio,
  Redo2,
  RotateCcw,
  Save,
  Search,
  Send,
  SlidersHorizontal,
  SunMoon,
  Undo2,
  Upload,
  X,
} from "lucide-react";
import { call } from "../../shared/backend/tauri";
import { LOCALES } from "../../shared/i18n/locale";
import type { ScreenName } from "../../shared/navigation/navigation";
import { adoptOverview } from "../../shared/project/project";
import { SCREENS } from "../screens/screens";
import { always, type CommandRow, goesTo, handled, inProject, opens, type Scope } from "./command";

const screens = (Object.keys(SCREENS) as ScreenName[]).map(
  (screen, position): CommandRow => ({
    id: `screen.${screen}`,
    label: (t) => t(`${screen}.title`),
    icon: SCREENS[screen].icon,
    keys: screen === "settings" ? "Mod+," : `Mod+${position + 1}`,
    menu: ["view", 1],
    effect: goesTo({ screen }),
  }),
);

const themes = (["system", "light", "dark"] as const).map(
  (theme): CommandRow => ({
    id: `theme.${theme}`,
    label: (t) => t("commands.theme", { name: t(`settings.theme.${theme}`) }),
    icon: SunMoon,
    menu: ["view", 2],
    checked: ({ studio }) => studio.settings.theme === theme,
    effect: always(({ studio }) => studio.changeSettings({ theme })),
  }),
);

const languages = [{ value: null, label: null }, ...LOCALES].map(
  ({ value, label }): CommandRow => ({
    id: `language.${value ?? "system"}`,
    label: (t) => t("commands.language", { name: label ?? t("settings.theme.system") }),
    icon: Languages,
    menu: ["view", 3],
    checked: ({ studio }) => studio.settings.locale === value,
    effect: always(({ studio }) => studio.changeSettings({ locale: value })),
  }),
);

const modes = [false, true].map(
  (offline): CommandRow => ({
    id: offline ? "mode.saved" : "mode.live",
    label: (t) => t("commands.mode", { name: t(offline ? "responses.title" : "editor.live") }),
    icon: offline ? Bookmark : Radio,
    menu: ["run", 1],
    checked: ({ project }) => project?.offline === offline,
    effect: inProject(() => call("set_offline", { offline }).then(adoptOverview)),
  }),
);

function changeProject(kind: "createProject" | "openProject"): CommandRow["effect"] {
  return always(({ leave, open }) => leave(() => open({ kind })));
}

function closeProject({ leave, studio }: Scope): void {
  leave(() => call("close_project", {}).then(() => studio.show(null)));
}

function takeBack(command: "undo" | "redo"): CommandRow["effect"] {
  return ({ project, isAtRest }) =>
    isAtRest && project?.undoable[command] ? () => call(command, {}).then(adoptOverview) : null;
}

// biome-ignore format: one line for each command
export const COMMANDS: CommandRow[] = [
  { id: "newFunction", label: (t) => t("tools.functions.new"), icon: Braces, keys: "Mod+N", menu: ["file", 0], effect: opens({ kind: "function", name: null }) },
  { id: "newService", label: (t) => t("tools.services.new"), icon: Globe, keys: "Mod+Shift+N", menu: ["file", 0], effect: opens({ kind: "service", id: null }) },
  { id: "save", label: (t) => t("common.save"), icon: Save, keys: "Mod+S", menu: ["file", 1], effect: handled("save") },
  { id: "import", label: (t) => t("import.title"), icon: Download, keys: "Mod+I", menu: ["file", 2], effect: opens({ kind: "import" }) },
  { id: "export", label: (t) => t("export.title"), icon: Upload, keys: "Mod+E", menu: ["file", 2], effect: opens({ kind: "export" }) },
  { id: "newProject", label: (t) => t("welcome.create"), icon: Plus, menu: ["file", 3], effect: changeProject("createProject") },
  { id: "openProject", label: (t) => t("welcome.open"), icon: FolderOpen, keys: "Mod+O", menu: ["file", 3], effect: changeProject("openProject") },
  { id: "closeProject", label: (t) => t("shell.closeProject"), icon: X, menu: ["file", 3], effect: inProject(closeProject) },
  { id: "quit", label: (t) => t("commands.quit"), icon: LogOut, keys: "Mod+Q", menu: ["file", 4], effect: always(() => call("quit", {})) },
  { id: "undo", label: (t) => t("history.undo"), icon: Undo2, keys: "Mod+Z", menu: ["edit", 0], effect: (scope) => handled("undo")(scope) ?? takeBack("undo")(scope) },
  { id: "redo", label: (t) => t("history.redo"), icon: Redo2, keys: "Mod+Shift+Z", menu: ["edit", 0], effect: takeBack("redo") },
  { id: "history", label: (t) => t("history.title"), icon: History, menu: ["edit", 0], effect: opens({ kind: "history" }) },
  { id: "environments", label: (t) => t("environments.manage"), icon: SlidersHorizontal, menu: ["edit", 2], effect: opens({ kind: "environments" }) },
  { id: "palette", label: (t) => t("commands.palette"), icon: Search, keys: "Mod+K", menu: ["view", 0], effect: always(({ togglePanel }) => togglePanel("palette")) },
  ...screens,
  { id: "send", label: (t) => t("test.send"), icon: Send, keys: "Mod+Enter", menu: ["run", 0], effect: handled("send") },
  { id: "runScenarios", label: (t) => t("commands.runScenarios"), icon: RotateCcw, keys: "Mod+Shift+T", menu: ["run", 0], effect: goesTo({ screen: "rehearsal", intent: "runScenarios" }) },
  { id: "review", label: (t) => t("commands.review"), icon: ListChecks, keys: "Mod+Shift+M", menu: ["run", 0], effect: opens({ kind: "review" }) },
  ...modes,
  ...themes,
  ...languages,
  { id: "shortcuts", label: (t) => t("commands.shortcuts"), icon: Keyboard, keys: "F1", menu: ["help", 0], effect: always(({ togglePanel }) => togglePanel("shortcuts")) },
];
