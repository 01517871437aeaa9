import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../../shared/controls/Button";
import { Failure, Note, Notice } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { ImportNotes } from "./ImportNotes";
import { SecretOutcomes } from "./SecretOutcomes";
import type { CurlPaste } from "./useCurlPaste";

/** What came of the last curl command, shown under the field that it was pasted into. */
export function PasteOutcome({
  paste: { task, hasAddedCredentials, leftovers, removeLeftovers, endQuestion },
}: {
  paste: CurlPaste;
}): ReactNode {
  const { t } = useTranslation();
  if (!task.data) return <Failure message={task.error} />;
  return (
    <Notice tone="hint">
      <div className="row">
        <span className="grow">{t("import.pasted")}</span>
        <IconButton icon={X} size="s" label={t("import.dismiss")} onClick={task.reset} />
      </div>
      <SecretOutcomes secrets={task.data.secrets} />
      {hasAddedCredentials && <p className="caption">{t("import.takenBack")}</p>}
      <ImportNotes notes={task.data.notes} />
      {leftovers && (
        <Prompt
          danger
          title={t("import.leftovers", { count: leftovers.names.length })}
          action={t("import.removeLeftovers")}
          dismiss={t("import.keepLeftovers")}
          run={removeLeftovers}
          onClose={endQuestion}
        >
          <p>{t("import.leftoversText", { names: leftovers.names.join(", ") })}</p>
          {leftovers.guarded.length > 0 && (
            <Note tone="warning">
              {t("import.leftoversGuarded", { names: leftovers.guarded.join(", ") })}
            </Note>
          )}
        </Prompt>
      )}
    </Notice>
  );
}
