import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "../../shared/controls/Notice";
import { useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";

/** The tools of the project whose operations the document no longer has. */
export function GoneTools({ references }: { references: string[] }): ReactNode {
  const { t } = useTranslation();
  const gone = new Set(references);
  const tools = allTools(useProject()).filter(({ reference }) => gone.has(reference));
  if (tools.length === 0) return null;
  const names = tools.map(({ title, reference }) => title || reference).join(", ");
  return <Notice tone="warning">{t("import.gone", { count: tools.length, names })}</Notice>;
}
