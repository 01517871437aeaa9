import { replaceEqualDeep } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { CommandButton } from "../../shared/commands/CommandButton";
import { Button, IconButton } from "../../shared/controls/Button";
import { Failure, Note } from "../../shared/controls/Notice";
import { saves } from "../../shared/drafts/useEditGuard";
import { holdFocus } from "../../shared/panes/holdFocus";
import { adoptOverview, useProject } from "../../shared/project/project";
import { useCount } from "../../shared/state/counter";
import "./credentials.css";

/** One line for each secret that the last save kept out of the file, with the way to say that it is none. */
export function TakenSecrets(): ReactNode {
  // Closing the lines of one save must not hide those of the next.
  return <Lines key={useCount(saves)} />;
}

function Lines(): ReactNode {
  const { t } = useTranslation();
  const { taken, undoable } = useProject();
  const [isClosed, setClosed] = useState(false);
  const release = useTask(async (index: number) => {
    const name = taken[index]?.name ?? "";
    holdFocus();
    const overview = await call("no_secret", { index });
    adoptOverview(overview);
    return { name, undoable: overview.undoable };
  });
  const isLatest = replaceEqualDeep(undoable, release.data?.undoable) === undoable;
  const released = isLatest ? release.data : undefined;
  if (isClosed || (taken.length === 0 && !released)) return null;

  return (
    <div className="taken-secrets notice fill-ok" role="status" tabIndex={-1} data-holds-focus>
      <div className="stack tight grow">
        {taken.map(({ name, credential }, index) => (
          <div key={index} className="row">
            <Note tone="ok">
              {credential === null
                ? t("credentials.redacted", { name })
                : t("credentials.taken", { name, credential })}
            </Note>
            <Button
              variant="link"
              size="s"
              aria-label={t("common.cellOf", { row: name, column: t("credentials.noSecret") })}
              onClick={() => release.isPending || release.mutate(index)}
            >
              {t("credentials.noSecret")}
            </Button>
          </div>
        ))}
        {released && (
          <div className="row">
            <Note tone="hint">{t("credentials.released", { name: released.name })}</Note>
            {undoable.undo && <CommandButton variant="link" size="s" command="undo" />}
          </div>
        )}
        <Failure message={release.error} />
      </div>
      <IconButton icon={X} size="s" label={t("import.dismiss")} onClick={() => setClosed(true)} />
    </div>
  );
}
