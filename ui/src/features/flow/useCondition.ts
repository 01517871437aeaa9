import { useTranslation } from "react-i18next";
import type { LinkForm } from "../../generated/bindings";
import { useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";

/** Words what a link waits for. Empty for a link that waits for nothing. */
export function useWait(): (link: LinkForm) => string {
  const { t } = useTranslation();
  const project = useProject();
  return ({ after }) =>
    after && t("flow.onlyAfter", { tool: toolAt(project, after)?.title ?? after });
}

/** Words when a link is taken. */
export function useCondition(): (link: LinkForm) => string {
  const { t } = useTranslation();
  const wait = useWait();
  return (link) => link.when || wait(link) || t("flow.noCondition");
}
