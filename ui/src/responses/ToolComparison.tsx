import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../backend/queries";
import { Button } from "../controls/Button";
import { Loaded } from "../editor/Loaded";
import type { ToolRow } from "../generated/bindings";
import { useSavedDraft } from "../project/useSavedDraft";
import { editorOf, useOpen } from "../shell/navigation";
import { ProjectFlags } from "../voice/Flags";
import { Comparison } from "./Comparison";

/** The comparison for a tool as it is saved, with no editor to go through. */
export function ToolComparison({
  tool,
  onClose,
}: {
  tool: ToolRow;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const open = useOpen();
  const saved = useSavedDraft(tool);
  const form = useCommand("call_form", { tool: tool.reference });
  const edit = (
    <Button size="m" icon={Pencil} onClick={() => open(editorOf(tool.subject))}>
      {t("responses.editTool")}
    </Button>
  );
  return (
    <Loaded query={saved} onClose={onClose}>
      {(draft) => (
        <Loaded query={form} onClose={onClose}>
          {({ input }) => (
            <Comparison
              draft={draft}
              input={input}
              flags={(flags) => <ProjectFlags flags={flags} />}
              aside={edit}
              onClose={onClose}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
