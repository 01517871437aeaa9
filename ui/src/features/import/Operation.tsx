import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { ImportNote, ImportRow, ImportStatus } from "../../generated/bindings";
import { Differences } from "../../shared/controls/Differences";
import { Badge, Note, type Tone } from "../../shared/controls/Notice";
import { Checkbox } from "../../shared/controls/Toggles";
import type { Binding } from "../../shared/state/binding";
import { Conflicts } from "./Conflicts";
import { ImportNotes } from "./ImportNotes";
import { includes } from "./notes";

const TONES: Partial<Record<ImportStatus, Tone>> = { new: "ok", changed: "warning" };

interface Props {
  row: ImportRow;
  /** Notes that are shown elsewhere. */
  shared: ImportNote[];
  tick: Binding<boolean>;
  /** The conflicts in which the source’s side is taken. */
  taken: Binding<string[]>;
  /** The one row that the Tab key reaches. */
  current: boolean;
}

export function Operation({ row, shared, tick, taken, current }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const title = row.title || row.reference;
  const notes = row.notes.filter((note) => !includes(shared, note));

  return (
    <>
      <label className="operation" htmlFor={id}>
        <Checkbox
          id={id}
          bind={tick}
          tabIndex={current ? 0 : -1}
          aria-label={title}
          aria-describedby={`${id}-request ${id}-status ${id}-details`}
        />
        <span className="row">
          <span className="medium truncate" title={title}>
            {title}
          </span>
          <span className="caption grow truncate">{row.group}</span>
        </span>
        <span id={`${id}-status`} className="row">
          <Badge tone={TONES[row.status]}>{t(`import.status.${row.status}`)}</Badge>
        </span>
        <span id={`${id}-request`} className="operation-request row">
          <span className="method">{row.method}</span>
          <span className="mono soft truncate" title={row.target}>
            {row.target}
          </span>
        </span>
      </label>
      <div id={`${id}-details`} className="operation-details stack tight">
        <ImportNotes notes={notes} />
        {row.changes.length > 0 && (
          <Differences
            mono
            before={t("import.inProject")}
            after={t("import.inSource")}
            rows={row.changes}
          />
        )}
        <Conflicts conflicts={row.conflicts} taken={taken} />
        {row.status === "changed" && !tick.value && (
          <Note tone="hint">{t("import.updateKeeps")}</Note>
        )}
      </div>
    </>
  );
}
