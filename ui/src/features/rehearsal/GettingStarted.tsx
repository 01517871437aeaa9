import { Phone, Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { Empty } from "../../shared/controls/Notice";
import { useNavigation, useOpen } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";

/** How to begin, in a call where nothing has happened yet. */
export function GettingStarted({ withModel }: { withModel: boolean }): ReactNode {
  const { t } = useTranslation();
  const { go } = useNavigation();
  const open = useOpen();
  const tools = allTools(useProject());
  const choices = tools.map((tool) => ({
    label: tool.title || tool.reference,
    run: () => open({ kind: "comparison", tool }),
  }));
  const lesson = withModel ? "rehearsal.emptyWithModel" : "rehearsal.emptyText";
  return (
    <Empty
      icon={Phone}
      title={t("rehearsal.empty")}
      text={t(tools.length > 0 ? lesson : "rehearsal.noTools")}
    >
      {tools.length > 0 ? (
        <Menu groups={[choices]}>
          <Button variant="link" size="m" icon={Volume2}>
            {t("rehearsal.hearCases")}
          </Button>
        </Menu>
      ) : (
        <Button onClick={() => go({ screen: "tools" })}>{t("tools.show")}</Button>
      )}
    </Empty>
  );
}
