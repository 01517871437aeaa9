import { Check, Plus, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { IconButton } from "../../shared/controls/Button";
import { Badge, Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { type Place, useNavigation } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { adoptRehearsal, type Rehearsal } from "../rehearsal-state";
import { RunAll } from "./RunControls";
import { ScenarioItem } from "./ScenarioItem";
import type { ScenarioRuns } from "./useScenarioRuns";
import "./scenarios.css";

export function ScenarioList({
  rehearsal,
  runs,
}: {
  rehearsal: Rehearsal;
  runs: ScenarioRuns;
}): ReactNode {
  const { t } = useTranslation();
  const { scenarios } = useProject();
  const { view } = rehearsal;
  const opening = useTask((name: string) => call("open_scenario", { name }), adoptRehearsal);
  const [held, setHeld] = useState<(() => void) | null>(null);

  function replaceCall(replace: () => void): void {
    const go = (): void => {
      rehearsal.cancel();
      replace();
    };
    if (view.unsaved) setHeld(() => go);
    else go();
  }
  const open = (name: string): void => replaceCall(() => opening.mutate(name));

  const { place } = useNavigation();
  const arrive = useEffectEvent(({ intent, item }: Place) => {
    const wanted = item === undefined ? undefined : scenarios[item];
    if (wanted !== undefined) open(wanted);
    if (intent === "runScenarios") runs.start(null);
  });
  useEffect(() => arrive(place), [place]);

  const { results } = runs;
  const passed = results.filter((result) => result.passed).length;
  const failed = results.length - passed;

  return (
    <section className="pane scenarios" aria-label={t("scenarios.title")}>
      <header className="row wrap">
        <h2 className="grow">{t("scenarios.title")}</h2>
        <IconButton
          icon={Plus}
          label={t("rehearsal.restart")}
          onClick={() => replaceCall(() => rehearsal.press({ kind: "restart" }))}
        />
      </header>
      <div className="row wrap tally" role="status">
        {failed > 0 && (
          <Badge tone="error" icon={X}>
            {t("scenarios.failed", { number: failed })}
          </Badge>
        )}
        {passed > 0 && (
          <Badge tone="ok" icon={Check}>
            {t("scenarios.passed", { count: passed })}
          </Badge>
        )}
      </div>
      <ul className="pane-body">
        {scenarios.length === 0 && <li className="table-empty">{t("scenarios.empty")}</li>}
        {scenarios.map((name) => (
          <ScenarioItem
            key={name}
            name={name}
            result={results.find((result) => result.name === name)}
            current={name === view.scenario?.name}
            onOpen={() => open(name)}
          />
        ))}
      </ul>
      <footer className="stack tight">
        <Failure message={opening.error ?? runs.failure} />
        {scenarios.length > 0 && <RunAll runs={runs} />}
      </footer>
      {held && (
        <Prompt
          danger
          title={t("scenarios.leaveTitle")}
          action={t("editor.discard")}
          run={held}
          onClose={() => setHeld(null)}
        >
          {t(view.scenario ? "scenarios.leaveChanges" : "scenarios.leaveText")}
        </Prompt>
      )}
    </section>
  );
}
