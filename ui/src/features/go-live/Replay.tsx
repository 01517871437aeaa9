import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../../shared/backend/queries";
import { type PathKind, pickPath } from "../../shared/backend/tauri";
import { useFileDrop } from "../../shared/backend/useFileDrop";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { Input } from "../../shared/form/Input";
import { useBinding } from "../../shared/state/binding";
import type { Records } from "./useRecords";

interface Props {
  records: Records;
}

/** The whole window takes the drop. */
export function RecordDrop({ records, children }: Props & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const hovering = useFileDrop(() => undefined);
  const browse = useTask(
    (kind: PathKind) => pickPath(kind, ""),
    (path) => path && records.read([path]),
  );
  return (
    <section className="stack tight" aria-label={t("goLive.replay")}>
      <header className="row">
        <h2>{t("goLive.replay")}</h2>
      </header>
      <div className="record-drop row" data-hovering={hovering}>
        <Download />
        <div className="stack tight">
          <p className="row wrap medium">
            {t("goLive.drop")}
            <Button variant="link" size="s" onClick={() => browse.mutate("file")}>
              {t("goLive.chooseFile")}
            </Button>
            <Button variant="link" size="s" onClick={() => browse.mutate("folder")}>
              {t("goLive.chooseFolder")}
            </Button>
          </p>
          <p className="caption">{t("goLive.dropText")}</p>
          {children}
        </div>
      </div>
      {records.progress !== null && (
        <progress aria-label={t("goLive.replay")} max={100} value={records.progress} />
      )}
      <Failure message={records.failure ?? browse.error} />
    </section>
  );
}

/** The same, with a path to type. */
export function RecordPath({ records }: Props): ReactNode {
  const { t } = useTranslation();
  const path = useBinding("");
  return (
    <RecordDrop records={records}>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          records.read([path.value]);
        }}
      >
        <Input
          mono
          className="grow"
          aria-label={t("goLive.path")}
          placeholder={t("goLive.path")}
          bind={path}
        />
        <Button type="submit" disabled={!path.value.trim() || records.progress !== null}>
          {t("goLive.replayIt")}
        </Button>
      </form>
    </RecordDrop>
  );
}

export function Replacing({ records: { replacing } }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    replacing && (
      <Prompt
        danger
        title={t("scenarios.leaveTitle")}
        action={t("editor.discard")}
        run={replacing.go}
        onClose={replacing.cancel}
      >
        {t("goLive.replaces")}
      </Prompt>
    )
  );
}
