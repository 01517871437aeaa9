import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CallRow, Severity, Subject } from "../../generated/bindings";
import { Badge, TONE_ICONS } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";
import { useProject } from "../../shared/project/project";
import { sameSubject } from "../../shared/project/subjects";
import { errorsAndWarnings } from "../problems";

/** The most pressing thing to know about a tool, if there is one. */
export function HealthBadge({
  subject,
  last,
}: {
  subject: Subject;
  last: CallRow | null;
}): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { problems, budgetMs } = useProject();
  const own = errorsAndWarnings(
    problems.filter((problem) => sameSubject(problem.subject, subject)),
  );
  const errors = own.filter(({ severity }) => severity === "error").length;

  const badge = (tone: Severity, text: string): ReactNode => (
    <Badge
      tone={tone}
      icon={TONE_ICONS[tone]}
      title={own.map(({ message }) => say(message)).join("\n")}
    >
      {text}
    </Badge>
  );

  if (errors > 0) return badge("error", t("problems.error", { count: errors }));
  if (last?.outcome === "failed") return badge("error", t("tools.failed"));
  if (own.some(({ message }) => message.code === "unguarded_write")) {
    return badge("warning", t("tools.unguarded"));
  }
  if (own.length > 0) return badge("warning", t("problems.warning", { count: own.length }));
  if (last && last.durationMs > budgetMs) return badge("warning", t("tools.slow"));
  return null;
}
