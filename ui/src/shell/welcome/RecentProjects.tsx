import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { refetch, useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { IconButton } from "../../shared/controls/Button";
import { Badge, Failure } from "../../shared/controls/Notice";
import { useStudio } from "../../shared/state/studio";

export function RecentProjects(): ReactNode {
  const { t } = useTranslation();
  const { show } = useStudio();
  const recent = useEngineQuery("recent_projects", {});
  const open = useTask((path: string) => call("open_project", { path }), show);
  const forget = useTask(
    (path: string) => call("forget_project", { path }),
    () => refetch("recent_projects"),
  );
  if (!recent.data?.length) return <Failure message={recent.error} />;

  return (
    <section className="stack tight">
      <h3>{t("welcome.recent")}</h3>
      <Failure message={open.error ?? forget.error} />
      <ul className="card">
        {recent.data.map(({ name, path, missing }) => (
          <li key={path} className="recent row">
            <button
              type="button"
              className="grow"
              disabled={missing}
              onClick={() => open.mutate(path)}
            >
              <span className="medium truncate">{name}</span>
              <span className="mono faint truncate">{path}</span>
            </button>
            {missing && <Badge tone="warning">{t("welcome.missing")}</Badge>}
            <IconButton
              icon={X}
              label={t("welcome.forget", { name })}
              onClick={() => forget.mutate(path)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
