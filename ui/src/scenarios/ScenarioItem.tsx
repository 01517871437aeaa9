import clsx from "clsx";
import { CircleDashed, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../backend/tauri";
import { IconButton } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { ToneIcon } from "../controls/Notice";
import { Prompt } from "../controls/Prompt";
import { RenamePrompt } from "../controls/RenamePrompt";
import type { Overview, ScenarioResult } from "../generated/bindings";
import { adoptOverview } from "../project/project";
import { adoptRehearsal } from "../rehearsal/useRehearsal";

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
  const [prompt, setPrompt] = useState<"rename" | "delete" | null>(null);
  const close = (): void => setPrompt(null);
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
          <span className="list-name">{name}</span>
          <span className={clsx("caption", { failing: result?.passed === false })}>
            {score
              ? t(result.passed ? "scenarios.score" : "scenarios.failedScore", score)
              : t("scenarios.notRun")}
          </span>
        </span>
      </button>
      <Menu
        align="end"
        groups={[
          [{ label: t("common.rename"), icon: Pencil, run: () => setPrompt("rename") }],
          [
            {
              label: t("common.delete"),
              icon: Trash2,
              danger: true,
              run: () => setPrompt("delete"),
            },
          ],
        ]}
      >
        <IconButton size="s" icon={Ellipsis} label={t("common.more", { name })} />
      </Menu>
      {prompt === "rename" && <RenamePrompt name={name} rename={rename} onClose={close} />}
      {prompt === "delete" && (
        <Prompt
          danger
          title={t("common.deleteTitle", { name })}
          action={t("common.delete")}
          run={() => call("delete_scenario", { name }).then(adopt)}
          onClose={close}
        >
          {t("scenarios.deleteText")}
        </Prompt>
      )}
    </li>
  );
}
