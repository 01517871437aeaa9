import { Globe, Lock, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ServiceRow, Subject } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Badge } from "../../shared/controls/Notice";
import { useOpen } from "../../shared/navigation/navigation";
import { HealthBadge } from "./HealthBadge";
import { SubjectMenu } from "./SubjectMenu";
import { ToolLines } from "./ToolLine";

export function ServiceCard({ service }: { service: ServiceRow }): ReactNode {
  const { t } = useTranslation();
  const open = useOpen();
  const { id, name, baseUrl, auth, actions } = service;
  const subject: Subject = { kind: "service", id };

  return (
    <section className="card service" aria-label={name}>
      <header className="row">
        <span className="tile">
          <Globe />
        </span>
        <h3 className="truncate">{name || id}</h3>
        <span className="mono faint truncate">{baseUrl}</span>
        {auth !== "none" && <Badge icon={Lock}>{t(`service.auth.${auth}`)}</Badge>}
        <HealthBadge subject={subject} last={null} />
        <Button size="m" className="end" onClick={() => open(subject)}>
          {t("common.edit")}
        </Button>
        <Button size="m" onClick={() => open({ kind: "actions", service: id })}>
          {t("actions.title")}
        </Button>
        <SubjectMenu subject={subject} name={name || id} />
      </header>
      <ToolLines tools={actions} />
      {actions.length === 0 && (
        <div className="service-empty row">
          <span className="text-small soft">{t("tools.noActions")}</span>
          <Button
            variant="link"
            size="m"
            icon={Plus}
            onClick={() => open({ kind: "actions", service: id, id: null })}
          >
            {t("actions.add")}
          </Button>
        </div>
      )}
    </section>
  );
}
