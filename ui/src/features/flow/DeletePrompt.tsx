import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useEngineQuery } from "../../shared/backend/queries";
import { Note } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { changeFlow } from "./flowActions";

export function DeletePrompt({ node, onClose }: { node: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const scenarios = useEngineQuery("node_details", { node }).data?.scenarios ?? [];
  return (
    <Prompt
      danger
      title={t("common.deleteTitle", { name: node })}
      action={t("common.delete")}
      run={() => changeFlow({ kind: "delete", node })}
      onClose={onClose}
    >
      <p>{t("flow.deleteText")}</p>
      {scenarios.length > 0 && (
        <Note tone="warning">{t("flow.deleteUsed", { names: scenarios.join(", ") })}</Note>
      )}
    </Prompt>
  );
}
