import { FileDown } from "lucide-react";
import { type FormEvent, type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { useCommand, useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Empty, Failure } from "../controls/Notice";
import { type Binding, onSet } from "../form/binding";
import { AreaField } from "../form/Field";
import { PathField } from "../form/PathField";
import type { ImportPlan } from "../generated/bindings";
import { useFileDrop } from "./useFileDrop";

const POLL_MS = 120;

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
  const id = useId();
  const read = useTask(
    ({ kind, file, text }: Source) =>
      kind === "file"
        ? call("read_import_file", { path: file })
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
  const readFile = (file: string): void => {
    field("file").set(file);
    read.mutate({ ...source.value, kind: "file", file });
  };
  const hovering = useFileDrop(readFile);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    read.mutate(source.value);
  };
  const { kind } = source.value;

  return (
    <>
      <form id={id} className="modal-body stack" onSubmit={submit}>
        <div className="import-drop" data-hovering={hovering}>
          <Empty icon={FileDown} title={t("import.drop")} text={t("import.formats")} />
        </div>
        <PathField
          autoFocus={kind === "file"}
          label={t("import.file")}
          kind="file"
          bind={field("file")}
          onPick={readFile}
        />
        <AreaField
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
        <Button
          type="submit"
          form={id}
          variant="primary"
          disabled={source.value[kind].trim() === "" || read.isPending}
        >
          {t(`import.read.${kind}`)}
        </Button>
      </footer>
    </>
  );
}

function Reading(): ReactNode {
  const { t } = useTranslation();
  const percent = useCommand("import_progress", {}, { refetchInterval: POLL_MS }).data ?? 0;
  return (
    <label className="row text-small soft">
      <progress className="import-progress" max={100} value={percent} />
      {t("import.reading", { percent })}
    </label>
  );
}
