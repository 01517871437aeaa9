import type { TFunction } from "i18next";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { refetch, useCommand } from "../backend/queries";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Failure, Notice } from "../controls/Notice";
import { DiscardPrompt } from "../editor/DiscardPrompt";
import type { Edits, KeptDraft, Overview } from "../generated/bindings";
import { useFormat } from "../i18n/useFormat";
import { useProject } from "../project/project";
import { subjectTitle } from "../project/subjects";
import { useNavigation, useOpen } from "../shell/navigation";

/** Offers the edits that were neither saved nor given up. Opening their editor brings them back. */
export function KeptDrafts(): ReactNode {
  const { data, error } = useCommand("drafts", {});
  const onAgents = useNavigation().place.screen === "agents";
  return (
    <>
      <Failure message={error} />
      {data
        ?.filter(({ edits }) => !(onAgents && edits.kind === "agents"))
        .map((draft) => (
          <Offer key={JSON.stringify(draft.seen.editor)} draft={draft} />
        ))}
    </>
  );
}

function Offer({ draft: { seen, edits, at } }: { draft: KeptDraft }): ReactNode {
  const { t } = useTranslation();
  const [format, project, open, { go }] = [useFormat(), useProject(), useOpen(), useNavigation()];
  const [discarding, setDiscarding] = useState(false);
  const { editor } = seen;
  return (
    <Notice tone="warning">
      <div className="row">
        <span className="grow">
          {t("drafts.offer", { name: title(edits, project, t), time: format.dateTime(at) })}
        </span>
        <Button size="m" onClick={() => setDiscarding(true)}>
          {t("editor.discard")}
        </Button>
        <Button
          size="m"
          variant="primary"
          onClick={() => (editor.kind === "agents" ? go({ screen: "agents" }) : open(editor))}
        >
          {t("drafts.resume")}
        </Button>
      </div>
      {discarding && (
        <DiscardPrompt
          onDiscard={() => call("drop_draft", { editor }).then(() => refetch("drafts"))}
          onClose={() => setDiscarding(false)}
        />
      )}
    </Notice>
  );
}

function title(edits: Edits, project: Overview, t: TFunction): string {
  switch (edits.kind) {
    case "function":
    case "service":
      return edits.form.name || t(`${edits.kind}.title`);
    case "actions":
      return subjectTitle(project, { kind: "service", id: edits.service });
    default:
      return t(`${edits.kind}.title`);
  }
}
