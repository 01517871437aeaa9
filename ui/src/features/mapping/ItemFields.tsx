import { ArrowRight, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ItemForm, LiveValue } from "../../generated/bindings";
import { Button, RemoveButton } from "../../shared/controls/Button";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { FieldProblems } from "../../shared/form/FormProblems";
import { Input } from "../../shared/form/Input";
import { type Row, useRows } from "../../shared/form/useRows";
import type { Binding } from "../../shared/state/binding";
import { CleanupSelect } from "./CleanupSelect";
import { ReadAs } from "./ReadAs";

const BLANK: ItemForm = { path: "", label: "", cleanup: null, readAs: "", rest: "" };

interface Props {
  /** The mapping's title. */
  of: string;
  /** The mapping's path. */
  list: string;
  bind: Binding<ItemForm[]>;
  live: (LiveValue | null)[];
}

/** The fields that a list keeps from each item. */
export function ItemFields({ of, list, bind, live }: Props): ReactNode {
  const { t } = useTranslation();
  const { rows, add } = useRows(bind);
  return (
    <div className="item-fields">
      {rows.map((row) => (
        <ItemRow
          key={row.key}
          title={t("mapping.itemNumbered", { mapping: of, number: row.index + 1 })}
          list={list}
          row={row}
          live={live[row.index]}
        />
      ))}
      <div>
        <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK)}>
          {t("mapping.addItem")}
        </Button>
      </div>
    </div>
  );
}

interface RowProps {
  title: string;
  list: string;
  row: Row<ItemForm>;
  /** Null when the first item lacks the field; undefined with no answer. */
  live: LiveValue | null | undefined;
}

function ItemRow({ title, list, row: { bind, fresh, remove }, live }: RowProps): ReactNode {
  const { t } = useTranslation();
  const cell = useCellLabel(title);
  return (
    <div>
      <div className="table-cells">
        <Input
          small
          mono
          aria-label={cell(t("actions.path"))}
          placeholder={t("mapping.itemPath")}
          bind={bind.at("path")}
          completes={{ itemOf: list }}
          autoFocus={fresh}
        />
        <ArrowRight className="chevron" />
        <Input
          small
          mono
          aria-label={cell(t("mapping.label"))}
          placeholder={t("mapping.label")}
          bind={bind.at("label")}
        />
        <CleanupSelect label={cell(t("mapping.cleanup"))} bind={bind.at("cleanup")} />
        <span className="item-value truncate" title={live?.raw}>
          {live && <span className="mono medium tone-model">{live.value}</span>}
          {live === null && <span className="caption">{t("mapping.missing")}</span>}
        </span>
        <RemoveButton name={title} onClick={remove} />
      </div>
      <ReadAs label={cell(t("mapping.readAs"))} bind={bind.at("readAs")} />
      <FieldProblems path={bind.path} />
    </div>
  );
}
