import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { VersionRow } from "../../generated/bindings";
import { refetch, useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Modal } from "../../shared/controls/Modal";
import { Failure, Loading } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { useFormat } from "../../shared/i18n/useFormat";
import { Panes } from "../../shared/panes/Panes";
import { adoptOverview } from "../../shared/project/project";
import { useSummary } from "./useSummary";
import { VersionChanges } from "./VersionChanges";
import "./history.css";

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { data: versions = [], error, isPending } = useEngineQuery("versions", {});
  const [chosen, choose] = useState<number | null>(null);
  const [clearing, setClearing] = useState(false);
  const shown = versions.find(({ id }) => id === chosen) ?? versions[0];
  const restore = useTask(
    (id: number) => call("restore_version", { id }).then(adoptOverview),
    onClose,
  );

  const footer = (
    <>
      <Button disabled={versions.length < 2} onClick={() => setClearing(true)}>
        {t("history.clear")}
      </Button>
      <div className="grow save-refusal">
        <Failure message={restore.error ?? error} />
      </div>
      <Button
        variant="primary"
        disabled={!shown || shown.current || restore.isPending}
        onClick={() => shown && restore.mutate(shown.id)}
      >
        {t("history.restore")}
      </Button>
    </>
  );

  return (
    <Modal size="large" icon={History} title={t("history.title")} footer={footer} onClose={onClose}>
      <Panes name="history-panes" sides={["start"]}>
        <nav className="versions" aria-label={t("history.versions")}>
          {isPending && <Loading />}
          {versions.map((version) => (
            <Version
              key={version.id}
              version={version}
              isShown={version === shown}
              onClick={() => choose(version.id)}
            />
          ))}
        </nav>
        {shown && (
          <VersionChanges version={shown} previous={versions[versions.indexOf(shown) + 1]} />
        )}
      </Panes>
      {clearing && (
        <Prompt
          danger
          title={t("history.clearTitle")}
          action={t("history.clear")}
          run={() => call("clear_versions", {}).then(() => refetch("versions"))}
          onClose={() => setClearing(false)}
        >
          {t("history.clearText")}
        </Prompt>
      )}
    </Modal>
  );
}

interface VersionProps {
  version: VersionRow;
  isShown: boolean;
  onClick: () => void;
}

function Version({ version: { at, summary, current }, isShown, onClick }: VersionProps): ReactNode {
  const { t } = useTranslation();
  const { cause } = summary;
  const facts = [
    useFormat().dateTime(at),
    (cause === "elsewhere" || cause === "restored") && t(`history.cause.${cause}`),
    current && t("history.current"),
  ];
  return (
    <button type="button" className="list-item" aria-current={isShown} onClick={onClick}>
      <span>
        <span className="list-name">{useSummary()(summary)}</span>
        <span className="caption">{facts.filter(Boolean).join(" · ")}</span>
      </span>
    </button>
  );
}
