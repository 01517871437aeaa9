import type { TFunction } from "i18next";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Edits, KeptDraft, Overview } from "../../generated/bindings";
import { refetch, useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Notice } from "../../shared/controls/Notice";
import { DiscardPrompt } from "../../shared/drafts/DiscardPrompt";
import { useFormat } from "../../shared/i18n/useFormat";
import { useOpen } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { subjectTitle } from "../../shared/project/subjects";

/** Offers the edits that were neither saved nor given up. Opening their editor brings them back. */
export function KeptDrafts(): ReactNode {
  const { data, error } = useEngineQuery("drafts", {});
  return (
    <>
      <Failure message={error} />
      {data?.map((draft) => (
        <Offer key={JSON.stringify(draft.seen.editor)} draft={draft} />
      ))}
    </>
  );
}

function Offer({ draft: { seen, edits, at } }: { draft: KeptDraft }): ReactNode {
  const { t } = useTranslation();
  const [format, project, open] = [useFormat(), useProject(), useOpen()];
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
        <Button size="m" variant="primary" onClick={() => open(editor)}>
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
