import { ArrowRight } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { LiveRow, MappingForm } from "../../generated/bindings";
import { RemoveButton } from "../../shared/controls/Button";
import { Switch } from "../../shared/controls/Toggles";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { FieldProblems } from "../../shared/form/FormProblems";
import { Input } from "../../shared/form/Input";
import type { Row } from "../../shared/form/useRows";
import { markInPane } from "../../shared/panes/focus";
import { VisibilityBadge } from "../leaks";
import { CleanupSelect } from "./CleanupSelect";
import { ItemFields } from "./ItemFields";
import { ReadAs } from "./ReadAs";

interface Props {
  row: Row<MappingForm>;
  /** What the row finds in the last answer, if there is one. */
  live: LiveRow | undefined;
  /** Its value reaches the model, though the row hides it. */
  leaks: boolean;
  /** Scrolls the row into view, and makes it the place where F6 enters the form. */
  reveal: boolean;
}

export function MappingRow({
  row: { bind, index, fresh, remove },
  live,
  leaks,
  reveal,
}: Props): ReactNode {
  const { t } = useTranslation();
  const title = t("mapping.numbered", { number: index + 1 });
  const cell = useCellLabel(title);
  const { list, path, items, cleanup } = bind.value;
  const problems = useId();
  const element = useRef<HTMLDivElement>(null);
  const variable = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!reveal) return;
    element.current?.scrollIntoView({ block: "nearest" });
    if (variable.current) markInPane(variable.current);
  }, [reveal]);

  return (
    <div ref={element} className="mapping">
      <div className="table-cells">
        <Input
          small
          mono
          aria-label={cell("JSONPath")}
          title={path}
          placeholder="$.data.name"
          bind={bind.at("path")}
          completes="path"
          autoFocus={fresh}
        />
        <ArrowRight className="chevron" />
        <Input
          ref={variable}
          small
          mono
          aria-label={cell(t("mapping.variable"))}
          bind={bind.at("variable")}
        />
        {list && items.length > 0 && cleanup === null ? (
          <span className="caption truncate">{t("mapping.cleanupByField")}</span>
        ) : (
          <CleanupSelect label={cell(t("mapping.cleanup"))} bind={bind.at("cleanup")} />
        )}
        <Switch
          className="centered hides"
          aria-label={cell(t("mapping.hide"))}
          aria-describedby={problems}
          bind={bind.at("hideFromModel")}
        />
        <Switch className="centered" aria-label={cell(t("mapping.list"))} bind={bind.at("list")} />
        <RemoveButton name={title} onClick={remove} />
      </div>
      {live && (
        <div className="live row mono faint">
          <LiveText mapping={bind.value} live={live} leaks={leaks} />
        </div>
      )}
      {(!list || items.length === 0 || bind.value.readAs !== "") && (
        <ReadAs label={cell(t("mapping.readAs"))} bind={bind.at("readAs")} />
      )}
      <FieldProblems id={problems} path={bind.path} />
      {list && (
        <ItemFields of={title} list={path} bind={bind.at("items")} live={live?.fields ?? []} />
      )}
    </div>
  );
}

function LiveText({
  mapping,
  live: { found, count },
  leaks,
}: {
  mapping: MappingForm;
  live: LiveRow;
  leaks: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const tone = mapping.hideFromModel ? "soft" : "tone-model";
  const hidden =
    mapping.hideFromModel &&
    (leaks ? (
      <VisibilityBadge visibility="leaks" />
    ) : (
      <span className="caption">{t("mapping.spokenOnly")}</span>
    ));

  if (mapping.list && count !== null) {
    return (
      <>
        <b className={tone}>{t("trace.items", { count })}</b>
        <span className="truncate">{`· {{${mapping.variable}_count}} = ${count}`}</span>
        {hidden}
        {count > 0 && mapping.items.length > 0 && (
          <span className="caption end">{t("mapping.firstItem")}</span>
        )}
      </>
    );
  }
  if (!found) return <span className="caption">{t("mapping.notFound")}</span>;
  return (
    <>
      <span className="truncate">{found.raw}</span>
      <ArrowRight className="chevron" />
      <b className={`truncate ${tone}`}>{found.value}</b>
      {hidden}
    </>
  );
}
