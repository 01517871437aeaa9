import { Pencil, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ToolRow } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Button, IconButton } from "../../shared/controls/Button";
import { Loaded, RefusalDialog } from "../../shared/controls/Loaded";
import { editorOf, useNavigation, useOpen } from "../../shared/navigation/navigation";
import { useSavedDraft } from "../../shared/project/useSavedDraft";
import { useHideLeak } from "../leaks";
import { ProjectVoiceFlags } from "../voice";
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
  const form = useEngineQuery("call_form", { tool: tool.reference });
  const { go } = useNavigation();
  const reword = (): void => go({ screen: "script", search: tool.title });
  const hide = useHideLeak();
  const edit = (
    <>
      <Button size="m" icon={Pencil} onClick={reword}>
        {t("responses.reword")}
      </Button>
      <IconButton
        icon={Wrench}
        label={t("responses.editTool")}
        onClick={() => open(editorOf(tool.subject))}
      />
    </>
  );
  return (
    <Loaded query={saved} onClose={onClose}>
      {(draft) => (
        <Loaded query={form} onClose={onClose}>
          {({ input }) => (
            <>
              <Comparison
                draft={draft}
                input={input}
                flags={(flags) => <ProjectVoiceFlags flags={flags} />}
                onHide={hide.mutate}
                aside={edit}
                onReword={reword}
                onClose={onClose}
              />
              {hide.error && <RefusalDialog message={hide.error} onClose={hide.reset} />}
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
