import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStudio } from "../app/studio";
import { useHint } from "../commands/hints";
import { Note } from "../controls/Notice";
import { useMessage } from "../i18n/useMessage";
import { useProject } from "../project/project";
import { SCREENS, type ScreenName } from "./screens";

interface Props {
  current: ScreenName;
  onChange: (screen: ScreenName) => void;
}

export function SideBar({ current, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const project = useProject();
  const { noKeyring } = useStudio();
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
        <span className="caption">{count?.(project) || null}</span>
      </button>
    );
  };

  return (
    <nav className="side-bar" aria-label={t("shell.screens")}>
      {(["tools", "agents", "rehearsal", "calls", "credentials"] as const).map(link)}
      <span className="grow" />
      {link("settings")}
      <div className="secrets-home caption">
        {noKeyring ? (
          <>
            <Note tone="warning">{t("shell.inMemory")}</Note>
            <p title={say(noKeyring)}>{say(noKeyring)}</p>
          </>
        ) : (
          <span className="row">
            <Lock />
            {t("shell.inKeyring")}
          </span>
        )}
      </div>
    </nav>
  );
}
