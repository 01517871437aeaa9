import { Braces, ChevronDown, Download, Globe, Plus, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CommandButton } from "../../shared/commands/CommandButton";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { Badge, Empty } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { useNavigation, useOpen } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { ServiceCard } from "./ServiceCard";
import { ToolLines } from "./ToolLine";
import "./tools.css";

export function Tools(): ReactNode {
  const { t } = useTranslation();
  const { functions, services, offline } = useProject();
  const hasTools = functions.length > 0 || services.some(({ actions }) => actions.length > 0);
  const open = useOpen();
  const { go } = useNavigation();
  const newFunction = (): void => open({ kind: "function", name: null });
  const newService = (): void => open({ kind: "service", id: null });
  const startImport = (): void => open({ kind: "import" });

  const kinds = [
    { label: t("function.title"), icon: Braces, run: newFunction },
    { label: t("service.title"), icon: Globe, run: newService },
  ];
  const actions = services.map(({ id, name }) => ({
    label: t("tools.actionIn", { name }),
    icon: Plus,
    run: () => open({ kind: "actions", service: id, id: null }),
  }));

  return (
    <Page
      title={t("tools.title")}
      aside={
        <>
          <Button
            variant="ghost"
            icon={RotateCcw}
            title={t(offline ? "scenarios.runAllSaved" : "scenarios.runAllLive")}
            onClick={() => go({ screen: "rehearsal", intent: "runScenarios" })}
          >
            {t("tools.testAll")}
          </Button>
          <CommandButton command="import" icon={Download} />
          <Menu align="end" groups={[kinds, actions]}>
            <Button variant="primary" icon={Plus}>
              {t("tools.new")}
              <ChevronDown />
            </Button>
          </Menu>
        </>
      }
    >
      <Section kind="functions" count={functions.length} onAdd={newFunction}>
        <div className="card">
          {functions.length === 0 ? (
            <Empty
              brief={hasTools}
              icon={Braces}
              title={t("tools.functions.empty")}
              text={t("tools.functions.emptyText")}
            >
              <Button onClick={newFunction}>{t("tools.functions.first")}</Button>
            </Empty>
          ) : (
            <>
              <div className="tool tool-head caption" aria-hidden>
                <span>{t("common.name")}</span>
                <span>{t("tools.request")}</span>
                <span>{t("tools.problems")}</span>
                <span>{t("tools.lastResult")}</span>
                <span>{t("tools.latency")}</span>
              </div>
              <ToolLines tools={functions} />
            </>
          )}
        </div>
      </Section>
      <Section kind="services" count={services.length} onAdd={newService}>
        {services.length === 0 && (
          <div className="card">
            <Empty
              brief={hasTools}
              icon={Globe}
              title={t("tools.services.empty")}
              text={t("tools.services.emptyText")}
            >
              <div className="row">
                <Button onClick={newService}>{t("tools.services.first")}</Button>
                <Button icon={Download} onClick={startImport}>
                  {t("tools.services.import")}
                </Button>
              </div>
            </Empty>
          </div>
        )}
        {services.map((service) => (
          <ServiceCard key={service.id} service={service} />
        ))}
      </Section>
    </Page>
  );
}

interface SectionProps {
  kind: "functions" | "services";
  count: number;
  onAdd: () => void;
  children: ReactNode;
}

function Section({ kind, count, onAdd, children }: SectionProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="tools-section">
      <header className="row">
        <h2>{t(`tools.${kind}`)}</h2>
        <Badge>{count}</Badge>
        <span className="text-small faint grow truncate">{t(`tools.${kind}.hint`)}</span>
        <Button variant="link" size="m" icon={Plus} onClick={onAdd}>
          {t(`tools.${kind}.new`)}
        </Button>
      </header>
      {children}
    </section>
  );
}
