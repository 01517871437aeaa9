import { Bookmark, BookmarkCheck, ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { RehearsalView } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button, IconButton } from "../../shared/controls/Button";
import { RefusalDialog } from "../../shared/controls/Loaded";
import { Menu } from "../../shared/controls/Menu";
import { Note } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { TextField } from "../../shared/form/Field";
import { unusedName } from "../../shared/form/unusedName";
import { refreshProject, useProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { adoptRehearsal } from "../rehearsal-state";

async function save(name: string, replace: boolean): Promise<void> {
  adoptRehearsal(await call("save_scenario", { name, replace }));
  await refreshProject();
}

/** One click saves the call under a name of its own. */
export function SaveScenario({
  view,
  disabled,
}: {
  view: RehearsalView;
  disabled: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { scenarios } = useProject();
  const [naming, setNaming] = useState(false);
  // A call is best known by how its last step went.
  const last = view.events.findLast((event) => event.kind === "step")?.step;
  const offer = unusedName(
    last
      ? t("common.cellOf", {
          row: last.title,
          column: last.savedResponse ?? t(`trace.outcome.${last.outcome}`),
        })
      : t("scenarios.one"),
    scenarios,
  );
  const saving = useTask(() => save(offer, false));
  const isSaved = view.scenario !== null;
  const label = t(isSaved ? "scenarios.saved" : "scenarios.save");

  return (
    <div className="split-button">
      <Button
        size="m"
        icon={isSaved ? BookmarkCheck : Bookmark}
        title={label}
        aria-label={label}
        disabled={disabled || isSaved || saving.isPending}
        onClick={() => saving.mutate()}
      >
        <span className="when-wide">{t(isSaved ? "scenarios.saved" : "common.save")}</span>
      </Button>
      <IconButton
        variant={undefined}
        icon={ChevronDown}
        label={t("scenarios.saveAs")}
        disabled={disabled}
        onClick={() => setNaming(true)}
      />
      {naming && <NamePrompt offer={offer} onClose={() => setNaming(false)} />}
      {saving.error && <RefusalDialog message={saving.error} onClose={saving.reset} />}
    </div>
  );
}

function NamePrompt({ offer, onClose }: { offer: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { scenarios } = useProject();
  const typed = useBinding(offer);
  const name = typed.value.trim();
  const replace = scenarios.includes(name);

  return (
    <Prompt
      title={t("scenarios.save")}
      action={t(replace ? "common.replace" : "common.save")}
      incomplete={!name}
      run={() => save(name, replace)}
      onClose={onClose}
    >
      <TextField
        label={t("scenarios.name")}
        bind={typed}
        autoFocus
        onFocus={(event) => event.target.select()}
      />
      {replace && <Note tone="warning">{t("scenarios.taken")}</Note>}
      <p className="text-small soft">{t("scenarios.saveText")}</p>
      {scenarios.length > 0 && (
        <div>
          <Menu groups={[scenarios.map((label) => ({ label, run: () => typed.set(label) }))]}>
            <Button variant="link" size="m">
              {t("scenarios.replaceOne")}
            </Button>
          </Menu>
        </div>
      )}
    </Prompt>
  );
}
