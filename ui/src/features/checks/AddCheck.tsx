import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CheckPlace, RehearsalView } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { Loaded } from "../../shared/controls/Loaded";
import { Modal } from "../../shared/controls/Modal";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField } from "../../shared/form/Field";
import { onSet } from "../../shared/state/binding";
import { NamePrompt } from "../scenarios";
import { CheckPrompt } from "./CheckPrompt";
import { keyOf } from "./kinds";
import { useCheckWording } from "./useCheckWording";

/** Checks belong to a scenario, so a call that is not one yet is saved first. */
export function AddCheck({ view }: { view: RehearsalView }): ReactNode {
  const { t } = useTranslation();
  const [stage, setStage] = useState<"saving" | "adding" | null>(null);
  if (!view.scenario && !view.unsaved) return null;
  return (
    <div className="add-check">
      <Button
        variant="link"
        size="m"
        icon={Plus}
        onClick={() => setStage(view.scenario ? "adding" : "saving")}
      >
        {t("checks.add")}
      </Button>
      {stage === "saving" && (
        <NamePrompt
          view={view}
          reason={t("checks.saveFirst")}
          onSaved={() => setStage("adding")}
          onClose={() => setStage((stage) => (stage === "saving" ? null : stage))}
        />
      )}
      {stage === "adding" && <ChoicesLoader onClose={() => setStage(null)} />}
    </div>
  );
}

function ChoicesLoader({ onClose }: { onClose: () => void }): ReactNode {
  const query = useEngineQuery("check_choices", {});
  return (
    <Loaded query={query} onClose={onClose}>
      {(choices) => <NewCheck choices={choices} onClose={onClose} />}
    </Loaded>
  );
}

function NewCheck({ choices, onClose }: { choices: CheckPlace[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const wording = useCheckWording();
  const all = choices.map(({ id, subject }) => ({ id, place: wording.place(id.step, subject) }));
  const [picked, pick] = useState(() => all.find(({ place }) => place === all.at(-1)?.place));
  if (!picked) {
    return (
      <Modal title={t("checks.add")} onClose={onClose}>
        <p className="modal-body">{t("checks.nothingToAdd")}</p>
      </Modal>
    );
  }

  const here = all.filter(({ place }) => place === picked.place);
  return (
    <CheckPrompt
      title={t("checks.add")}
      action={t("checks.addAction")}
      id={picked.id}
      onClose={onClose}
    >
      <div className="columns">
        <SelectField
          label={t("checks.where")}
          bind={onSet(picked.place, (to) => pick(all.find(({ place }) => place === to)))}
          options={optionsOf([...new Set(all.map(({ place }) => place))])}
        />
        <SelectField
          label={t("checks.what")}
          bind={onSet(keyOf(picked.id), (to) => pick(here.find(({ id }) => keyOf(id) === to)))}
          options={here.map(({ id }) => ({ value: keyOf(id), label: wording.name(id) }))}
        />
      </div>
    </CheckPrompt>
  );
}
