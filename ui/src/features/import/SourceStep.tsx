import { FileDown } from "lucide-react";
import { type ClipboardEvent, type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { ImportPlan } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useFileDrop } from "../../shared/backend/useFileDrop";
import { MainButton } from "../../shared/commands/MainButton";
import { Button } from "../../shared/controls/Button";
import { Empty, Failure } from "../../shared/controls/Notice";
import { AreaField } from "../../shared/form/Field";
import { PathField } from "../../shared/form/PathField";
import { type Binding, onSet } from "../../shared/state/binding";

const POLL_MS = 120;
const NO_PATH = /\n|^[{[]|^(\$ )?curl(\.exe)? /;

export interface Source {
  /** The field that was edited last, which is the one to read. */
  kind: "file" | "text";
  file: string;
  text: string;
}

interface Props {
  source: Binding<Source>;
  onRead: (plan: ImportPlan) => void;
  onClose: () => void;
}

export function SourceStep({ source, onRead, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const area = useRef<HTMLTextAreaElement>(null);
  const read = useTask(
    ({ kind, file, text, others = [] }: Source & { others?: string[] }) =>
      kind === "file"
        ? call("read_import_files", { paths: [file, ...others] })
        : call("read_import_text", { text }),
    onRead,
  );
  const field = (kind: Source["kind"]): Binding<string> =>
    onSet(source.value[kind], (typed) => {
      const other = kind === "file" ? "text" : "file";
      source.update((old) => ({
        ...old,
        [kind]: typed,
        kind: typed || !old[other] ? kind : other,
      }));
    });
  const readFiles = ([file = "", ...others]: string[]): void => {
    field("file").set(file);
    read.mutate({ ...source.value, kind: "file", file, others });
  };
  const hovering = useFileDrop(readFiles);
  const { kind } = source.value;
  const isEmpty = source.value[kind].trim() === "";

  // The file's field has the focus at first, and would join a command's lines.
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData("text/plain");
    if (event.target === area.current || !NO_PATH.test(text.trim())) return;
    event.preventDefault();
    field("text").set(text);
    area.current?.focus();
  }

  return (
    <>
      <form
        className="modal-body stack"
        onPaste={onPaste}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isEmpty) read.mutate(source.value);
        }}
      >
        <div className="import-drop" data-hovering={hovering}>
          <Empty icon={FileDown} title={t("import.drop")} text={t("import.formats")} />
        </div>
        <PathField
          autoFocus={kind === "file"}
          label={t("import.file")}
          hint={t("import.fileHint")}
          kind="file"
          bind={field("file")}
          onPick={(file) => readFiles([file])}
        />
        <AreaField
          ref={area}
          mono
          autoFocus={kind === "text"}
          rows={4}
          label={t("import.text")}
          hint={t("import.textHint")}
          placeholder="curl https://api.example.com/orders"
          bind={field("text")}
        />
      </form>
      <footer className="row">
        <div className="grow">
          {read.isPending ? <Reading /> : <Failure message={read.error} />}
        </div>
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <MainButton
          disabled={isEmpty}
          pending={read.isPending}
          onPress={() => read.mutate(source.value)}
        >
          {t(`import.read.${kind}`)}
        </MainButton>
      </footer>
    </>
  );
}

function Reading(): ReactNode {
  const { t } = useTranslation();
  const percent = useEngineQuery("import_progress", {}, { refetchInterval: POLL_MS }).data ?? 0;
  return (
    <label className="row text-small soft">
      <progress className="import-progress" max={100} value={percent} />
      {t("import.reading", { percent })}
    </label>
  );
}
