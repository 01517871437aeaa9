import { Bookmark, ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { RehearsalView, Replacement } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useHandler } from "../../shared/commands/handlers";
import { Button, IconButton } from "../../shared/controls/Button";
import { Loaded, RefusalDialog } from "../../shared/controls/Loaded";
import { Menu } from "../../shared/controls/Menu";
import { Note } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { Conflicts } from "../../shared/drafts/Conflicts";
import { TextField } from "../../shared/form/Field";
import { looksAlike, unusedName } from "../../shared/form/unusedName";
import { holdFocus } from "../../shared/panes/holdFocus";
import { refreshProject, useProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { PersonalValues } from "../personal";
import { adoptRehearsal } from "../rehearsal-state";

async function save(name: string, replace: boolean, kept: string[]): Promise<void> {
  adoptRehearsal(await call("save_scenario", { name, replace, kept }));
  await refreshProject();
}

/** Only the open scenario is replaced unasked. */
function offerFor(
  { scenario, suggestedName }: RehearsalView,
  taken: string[],
  fallback: string,
): string {
  return scenario ? suggestedName : unusedName(suggestedName || fallback, taken);
}

/** One click saves the call: into its scenario, or as a new one. Conflicts and personal values are shown first. */
export function SaveScenario({ view, busy }: { view: RehearsalView; busy: boolean }): ReactNode {
  const { t } = useTranslation();
  const { scenarios } = useProject();
  const [naming, setNaming] = useState(false);
  const saving = useTask(async () => {
    const conflicts = view.scenario?.conflicts ?? [];
    if (conflicts.length > 0 || (await call("personal_in_call", {})).length > 0) setNaming(true);
    else await save(offerFor(view, scenarios, t("scenarios.one")), view.scenario !== null, []);
  });
  const disabled = busy || saving.isPending;
  const label = t(view.scenario ? "scenarios.saveChanges" : "scenarios.save");
  useHandler("save", () => saving.mutate(), !disabled);

  return (
    <div className="split-button">
      <Button
        size="m"
        icon={Bookmark}
        title={label}
        aria-label={label}
        disabled={disabled}
        onClick={() => {
          holdFocus();
          saving.mutate();
        }}
      >
        <span className="when-wide">{t("common.save")}</span>
      </Button>
      <IconButton
        variant={undefined}
        icon={ChevronDown}
        label={t("scenarios.saveAs")}
        disabled={disabled}
        onClick={() => setNaming(true)}
      />
      {naming && <NamePrompt view={view} onClose={() => setNaming(false)} />}
      {saving.error && <RefusalDialog message={saving.error} onClose={saving.reset} />}
    </div>
  );
}

interface NameProps {
  view: RehearsalView;
  /** Why the call must be saved, when that is not what the user asked for. */
  reason?: string;
  onSaved?: () => void;
  onClose: () => void;
}

export function NamePrompt(props: NameProps): ReactNode {
  const query = useEngineQuery("personal_in_call", {});
  return (
    <Loaded query={query} onClose={props.onClose}>
      {(found) => <Naming {...props} found={found} />}
    </Loaded>
  );
}

function Naming({
  view,
  reason,
  found,
  onSaved,
  onClose,
}: NameProps & { found: Replacement[] }): ReactNode {
  const { t } = useTranslation();
  const { scenarios } = useProject();
  const typed = useBinding(offerFor(view, scenarios, t("scenarios.one")));
  const kept = useBinding<string[]>([]);
  const name = scenarios.find((other) => looksAlike(other, typed.value)) ?? typed.value.trim();
  const conflicts = name === view.scenario?.name ? view.scenario.conflicts : [];
  const replace = scenarios.includes(name);
  const isAnother = replace && name !== view.scenario?.name;

  return (
    <Prompt
      title={t("scenarios.save")}
      size={found.length + conflicts.length > 0 ? "medium" : "small"}
      action={t(
        conflicts.length > 0 ? "drafts.keepMine" : isAnother ? "common.replace" : "common.save",
      )}
      incomplete={!name}
      run={() => save(name, replace, kept.value).then(onSaved)}
      onClose={onClose}
    >
      {reason && <p>{reason}</p>}
      <TextField
        label={t("scenarios.name")}
        bind={typed}
        autoFocus
        onFocus={(event) => event.target.select()}
      />
      {isAnother && <Note tone="warning">{t("scenarios.taken")}</Note>}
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
      {conflicts.length > 0 && <Conflicts conflicts={conflicts} />}
      <PersonalValues found={found} kept={kept} />
    </Prompt>
  );
}
