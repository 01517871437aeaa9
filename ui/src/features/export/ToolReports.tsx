import { ArrowRightLeft, Check, ListTodo, type LucideIcon, Minus, ShieldOff } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ToolReport, Treatment } from "../../generated/bindings";
import { Badge } from "../../shared/controls/Notice";
import { VirtualList } from "../../shared/controls/VirtualList";
import { useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";

const TREATMENTS: { fate: Treatment; icon: LucideIcon; className: string }[] = [
  { fate: "lost", icon: Minus, className: "tone-error" },
  { fate: "changed", icon: ArrowRightLeft, className: "tone-warning" },
  { fate: "toDo", icon: ListTodo, className: "tone-model" },
  { fate: "kept", icon: Check, className: "tone-ok" },
];

export function needsConsent({ notes }: ToolReport): boolean {
  return notes.some((note) => note.needsConsent);
}

/** What the target does with each tool. Those that take consent come first. */
export function ToolReports({ tools }: { tools: ToolReport[] }): ReactNode {
  const sorted = tools.toSorted((a, b) => Number(needsConsent(b)) - Number(needsConsent(a)));
  return (
    <VirtualList
      items={sorted}
      keyOf={({ tool }) => tool}
      rowSize={140}
      gap={10}
      within=".pane-body"
    >
      {(report) => <Report report={report} />}
    </VirtualList>
  );
}

function Report({ report }: { report: ToolReport }): ReactNode {
  const { t } = useTranslation();
  const { tool, name, notes } = report;
  const title = toolAt(useProject(), tool)?.title || tool;
  const groups = TREATMENTS.map((group) => ({
    ...group,
    rows: notes.filter(({ fate }) => fate === group.fate),
  })).filter(({ rows }) => rows.length > 0);

  return (
    <article className="card export-card stack tight">
      <header className="row">
        <h4 className="truncate">{title}</h4>
        <span className="mono faint grow truncate">{name !== title && name}</span>
        {needsConsent(report) && (
          <Badge tone="error" icon={ShieldOff}>
            {t(name === null ? "export.leftOut" : "export.safeguardLost")}
          </Badge>
        )}
      </header>
      <dl className="fates">
        {groups.map(({ fate, icon: Icon, className, rows }) => (
          <Fragment key={fate}>
            <dt className={`row medium ${className}`}>
              <Icon />
              {t(`export.fate.${fate}`)}
            </dt>
            {rows.map(({ note, text, needsConsent }) => (
              <dd
                key={JSON.stringify(note)}
                className={needsConsent ? "tone-error medium" : "soft"}
              >
                {text}
              </dd>
            ))}
          </Fragment>
        ))}
      </dl>
    </article>
  );
}
