import clsx from "clsx";
import { CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Overview, ScenarioResult } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { ToneIcon } from "../../shared/controls/Notice";
import { ItemMenu } from "../../shared/form/ItemMenu";
import { adoptOverview } from "../../shared/project/project";
import { adoptRehearsal } from "../rehearsal-state";

interface Props {
  name: string;
  result: ScenarioResult | undefined;
  current: boolean;
  onOpen: () => void;
  /** Nothing goes by this name any more. */
  onGone: () => void;
}

export function ScenarioItem({ name, result, current, onOpen, onGone }: Props): ReactNode {
  const { t } = useTranslation();
  const adopt = (overview: Overview): void => {
    adoptOverview(overview);
    onGone();
  };
  async function rename(to: string): Promise<void> {
    adopt(await call("rename_scenario", { scenario: name, name: to }));
    if (current) adoptRehearsal(await call("open_scenario", { name: to }));
  }
  const score = result && {
    count: result.checks.filter(({ passed }) => passed).length,
    total: result.checks.length,
  };

  return (
    <li className="scenario" data-scenario={name} data-passed={result?.passed}>
      <button type="button" className="list-item" aria-current={current} onClick={onOpen}>
        {result ? (
          <ToneIcon tone={result.passed ? "ok" : "error"} />
        ) : (
          <CircleDashed className="faint" />
        )}
        <span className="grow">
          <span className="list-name" title={name}>
            {name}
          </span>
          <span className={clsx("caption", { failing: result?.passed === false })}>
            {score
              ? t(result.passed ? "scenarios.score" : "scenarios.failedScore", score)
              : t("scenarios.notRun")}
          </span>
        </span>
      </button>
      <ItemMenu
        size="s"
        name={name}
        rename={rename}
        remove={() => call("delete_scenario", { name }).then(adopt)}
      >
        {t("scenarios.deleteText")}
      </ItemMenu>
    </li>
  );
}
