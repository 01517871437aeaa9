import clsx from "clsx";
import { CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CheckKind, ScenarioResult } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { ToneIcon } from "../../shared/controls/Notice";
import { ItemMenu } from "../../shared/form/ItemMenu";
import { adoptOverview } from "../../shared/project/project";

/** The list has room for a word or two, so kinds that are alike share a reason. */
const REASONS = {
  run: "run",
  outcome: "outcome",
  method: "request",
  path: "request",
  header: "request",
  body: "request",
  variable: "value",
  model: "value",
  spoken: "sentence",
  greeting: "sentence",
  transition: "sentence",
  gap: "gap",
  mapping: "mapping",
  modelLacks: "leak",
  leak: "leak",
  maxDurationMs: "silence",
} as const satisfies Record<CheckKind, string>;

interface Props {
  name: string;
  /** Absent until the results have come. */
  result: ScenarioResult | undefined;
  current: boolean;
  onOpen: () => void;
}

export function ScenarioItem({ name, result, current, onOpen }: Props): ReactNode {
  const { t } = useTranslation();

  function verdict({ passed, failed, checks, live }: ScenarioResult): string {
    const reasons = [...new Set(failed.map((kind) => t(`scenarios.reason.${REASONS[kind]}`)))];
    const text = passed
      ? t("checks.passed", { count: checks })
      : reasons.join(", ") || t("trace.outcome.failed");
    return live ? `${text} · ${t("editor.live")}` : text;
  }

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
            {result ? verdict(result) : t("common.loading")}
          </span>
        </span>
      </button>
      <ItemMenu
        size="s"
        name={name}
        rename={(to) => call("rename_scenario", { scenario: name, name: to }).then(adoptOverview)}
        remove={() => call("delete_scenario", { name }).then(adoptOverview)}
      >
        {t("scenarios.deleteText")}
      </ItemMenu>
    </li>
  );
}
