import { Pencil, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ToolRow } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Button, IconButton } from "../../shared/controls/Button";
import { Loaded, RefusalDialog } from "../../shared/controls/Loaded";
import { editorOf, useOpen } from "../../shared/navigation/navigation";
import { useSavedDraft } from "../../shared/project/useSavedDraft";
import { useHideLeak } from "../leaks";
import { ProjectVoiceFlags } from "../voice";
import { Comparison } from "./Comparison";
import { MessagesPrompt } from "./MessagesPrompt";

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
  const [rewording, reword] = useState<{ failed: boolean } | null>(null);
  const hide = useHideLeak();
  const edit = (
    <>
      <Button size="m" icon={Pencil} onClick={() => reword({ failed: false })}>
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
                onReword={(failed) => reword({ failed })}
                onClose={onClose}
              />
              {hide.error && <RefusalDialog message={hide.error} onClose={hide.reset} />}
              {rewording && (
                <MessagesPrompt
                  tool={tool.reference}
                  draft={draft}
                  failed={rewording.failed}
                  onClose={() => reword(null)}
                />
              )}
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
