import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SecretHomeBadge } from "../../features/credentials";
import { useHint } from "../../shared/commands/hints";
import type { ScreenName } from "../../shared/navigation/navigation";
import { useProject, useScriptTally } from "../../shared/project/project";
import { SCREENS } from "../screens/screens";

interface Props {
  current: ScreenName;
  onChange: (screen: ScreenName) => void;
}

export function SideBar({ current, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const project = useProject();
  const script = useScriptTally();
  const hint = useHint();

  const link = (name: ScreenName): ReactNode => {
    const { icon: Icon, count } = SCREENS[name];
    return (
      <button
        key={name}
        type="button"
        className="side-link row"
        {...hint(`screen.${name}`)}
        aria-current={name === current && "page"}
        onClick={() => onChange(name)}
      >
        <Icon />
        <span className="grow truncate">{t(`${name}.title`)}</span>
        <span className="caption">{count?.(project, script) || null}</span>
      </button>
    );
  };

  return (
    <nav className="side-bar" aria-label={t("shell.screens")}>
      {(["tools", "script", "agents", "rehearsal", "goLive", "calls", "credentials"] as const).map(
        link,
      )}
      <span className="grow" />
      {link("settings")}
      <SecretHomeBadge />
    </nav>
  );
}
