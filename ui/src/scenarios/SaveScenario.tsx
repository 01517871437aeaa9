import { Bookmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { Note } from "../controls/Notice";
import { Prompt } from "../controls/Prompt";
import { useBinding } from "../form/binding";
import { TextField } from "../form/Field";
import { unusedName } from "../form/unusedName";
import type { EventView } from "../generated/bindings";
import { refreshProject, useProject } from "../project/project";
import { adoptRehearsal } from "../rehearsal/useRehearsal";

export function SaveScenario({
  events,
  disabled,
}: {
  events: EventView[];
  disabled: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const [naming, setNaming] = useState(false);
  return (
    <>
      <Button
        size="m"
        icon={Bookmark}
        title={t("scenarios.save")}
        aria-label={t("scenarios.save")}
        disabled={disabled}
        onClick={() => setNaming(true)}
      >
        <span className="when-wide">{t("common.save")}</span>
      </Button>
      {naming && <NamePrompt events={events} onClose={() => setNaming(false)} />}
    </>
  );
}

function NamePrompt({ events, onClose }: { events: EventView[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { scenarios } = useProject();
  // A call is best known by how its last step went.
  const last = events.findLast((event) => event.kind === "step")?.step;
  const offer = last
    ? t("common.cellOf", {
        row: last.title,
        column: last.savedResponse ?? t(`trace.outcome.${last.outcome}`),
      })
    : t("scenarios.one");
  const typed = useBinding(unusedName(offer, scenarios));
  const name = typed.value.trim();
  const replace = scenarios.includes(name);

  async function save(): Promise<void> {
    adoptRehearsal(await call("save_scenario", { name, replace }));
    void refreshProject();
  }

  return (
    <Prompt
      title={t("scenarios.save")}
      action={t(replace ? "common.replace" : "common.save")}
      incomplete={!name}
      run={save}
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
