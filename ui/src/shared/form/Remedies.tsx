import { createContext, type ReactNode, use } from "react";
import { useTranslation } from "react-i18next";
import type { Remedy } from "../../generated/bindings";
import { useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Failure } from "../controls/Notice";
import type { EditGuard } from "../drafts/useEditGuard";
import { useNavigation, useOpen } from "../navigation/navigation";
import { adoptOverview, useProject } from "../project/project";
import { toolAt } from "../project/subjects";
import { offerUndo } from "../project/undoOffers";

/** The editor around a problem. A remedy changes the project, so its edits are saved first. */
export const SurroundingEditor = createContext<EditGuard | null>(null);

/** The changes that would each mend a problem in one click. */
export function Remedies({ remedies = [] }: { remedies?: Remedy[] }): ReactNode {
  const { t } = useTranslation();
  const [project, editor, open, { go }] = [
    useProject(),
    use(SurroundingEditor),
    useOpen(),
    useNavigation(),
  ];
  const apply = useTask(async (remedy: Remedy) => {
    const change = async (): Promise<void> => {
      const overview = await call("apply_remedy", { remedy });
      adoptOverview(overview);
      offerUndo();
      if (remedy.kind !== "speakInNode") return;
      open(null);
      // The editor has to be gone, or leaving it would ask about its edits.
      setTimeout(() => go({ screen: "agents", item: overview.nodes.length - 1 }));
    };
    await (editor ? editor.saveThen(change) : change());
  });
  if (remedies.length === 0) return null;

  const label = (remedy: Remedy): string => {
    const tool = "tool" in remedy ? (toolAt(project, remedy.tool)?.title ?? remedy.tool) : "";
    const action = t(`remedy.${remedy.kind}`, { tool });
    return editor?.dirty ? t("remedy.afterSaving", { action }) : action;
  };
  return (
    <div className="remedies row wrap">
      {remedies.map((remedy) => (
        <Button
          key={remedy.kind}
          once
          variant="link"
          size="s"
          className="long"
          disabled={apply.isPending}
          onClick={() => apply.mutate(remedy)}
        >
          {label(remedy)}
        </Button>
      ))}
      <Failure message={apply.error} />
    </div>
  );
}
