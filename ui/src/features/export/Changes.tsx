import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DashboardChange, FormChange } from "../../generated/bindings";
import { Differences } from "../../shared/controls/Differences";
import { Fold } from "../../shared/controls/Fold";
import { Badge, Empty, Note, type Tone } from "../../shared/controls/Notice";

const TONES: Record<DashboardChange, Tone> = { added: "ok", changed: "warning", removed: "error" };

/** What is left to enter on the dashboard. */
export function Changes({ changes }: { changes: FormChange[] }): ReactNode {
  const { t } = useTranslation();
  if (changes.length === 0) {
    return (
      <Empty icon={CircleCheck} title={t("export.unchanged")} text={t("export.secretsIgnored")} />
    );
  }
  return (
    <>
      {changes.map((form) => (
        <Form key={`${form.kind}/${form.id}`} form={form} />
      ))}
      <Note tone="hint">{t("export.pending")}</Note>
    </>
  );
}

function Form({ form: { change, label, title, fields } }: { form: FormChange }): ReactNode {
  const { t } = useTranslation();
  const table = (
    <Differences
      before={t("export.before")}
      after={t("export.after")}
      rows={fields.map(({ section, label, before, after }) => ({
        field: [section, label].filter(Boolean).join(" › "),
        before,
        after,
      }))}
    />
  );

  return (
    <article className="card export-card stack tight">
      <header className="row">
        <h4 className="truncate">{title}</h4>
        <span className="caption grow truncate">{label}</span>
        <Badge tone={TONES[change]}>{t(`export.change.${change}`)}</Badge>
      </header>
      {change === "changed" && table}
      {change === "added" && (
        <Fold title={t("export.fields", { count: fields.length })}>{table}</Fold>
      )}
    </article>
  );
}
