import { Copy, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { IconButton } from "../controls/Button";
import { Menu, type MenuItem } from "../controls/Menu";
import { Prompt } from "../controls/Prompt";
import { RenamePrompt } from "../controls/RenamePrompt";
import { Refused } from "../editor/Loaded";
import type { Subject } from "../generated/bindings";
import { adoptOverview } from "../project/project";

interface Props {
  subject: Subject;
  name: string;
  /** Items before those that every subject has. */
  first?: MenuItem[];
}

export function SubjectMenu({ subject, name, first = [] }: Props): ReactNode {
  const { t } = useTranslation();
  const [prompt, setPrompt] = useState<"rename" | "delete" | null>(null);
  const duplicate = useTask(() => call("duplicate", { subject }), adoptOverview);
  const close = (): void => setPrompt(null);

  return (
    <>
      <Menu
        align="end"
        groups={[
          first,
          [
            { label: t("common.rename"), icon: Pencil, run: () => setPrompt("rename") },
            { label: t("common.duplicate"), icon: Copy, run: () => duplicate.mutate() },
          ],
          [
            {
              label: t("common.delete"),
              icon: Trash2,
              danger: true,
              run: () => setPrompt("delete"),
            },
          ],
        ]}
      >
        <IconButton icon={Ellipsis} label={t("common.more", { name })} />
      </Menu>
      {prompt === "rename" && (
        <RenamePrompt
          name={name}
          rename={(name) => call("rename", { subject, name }).then(adoptOverview)}
          onClose={close}
        />
      )}
      {prompt === "delete" && (
        <Prompt
          danger
          title={t("common.deleteTitle", { name })}
          action={t("common.delete")}
          run={() => call("delete", { subject }).then(adoptOverview)}
          onClose={close}
        >
          {t(subject.kind === "service" ? "tools.deleteService" : "tools.deleteTool")}
        </Prompt>
      )}
      {duplicate.error && <Refused message={duplicate.error} onClose={duplicate.reset} />}
    </>
  );
}
