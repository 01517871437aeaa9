import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Failure, Notice } from "../../shared/controls/Notice";
import { Scroller } from "../../shared/controls/Scroller";
import { Segmented } from "../../shared/controls/Toggles";
import { SwitchField } from "../../shared/form/Field";
import { ProblemList } from "../problems";
import { Checklist } from "./Checklist";
import { FilePreview } from "./FilePreview";
import { ToolReports } from "./ToolReports";
import type { Export } from "./useExport";

type View = "changes" | "tools" | "files";

/** What the export would hold, or why there can be none. */
export function PreviewPane({ state }: { state: Export }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useState<View | null>(null);
  const { target, changesOnly, preview, failure, nothing } = state;

  if (!preview || preview.errors.length > 0) {
    return (
      <div className="pane-body stack">
        <Failure message={failure} />
        {nothing && <Notice tone="hint">{t("export.nothing")}</Notice>}
        {!preview && !nothing && !failure && (
          <p className="caption" role="status">
            {t("export.preparing")}
          </p>
        )}
        {preview && (
          <>
            <Notice tone="error">{t("export.refused")}</Notice>
            <ProblemList problems={preview.errors} />
          </>
        )}
      </div>
    );
  }

  const { files, tools, remaining, hasEntered } = preview;
  const isDashboard = target.value === "dashboard";
  const views: View[] = isDashboard ? ["changes", "tools", "files"] : ["tools", "files"];
  const view = views.find((each) => each === chosen) ?? (isDashboard ? "changes" : "tools");

  return (
    <>
      <div className="export-views stack tight">
        <div className="row">
          <Segmented
            label={t("export.view")}
            value={view}
            options={views.map((value) => ({ value, label: t(`export.view.${value}`) }))}
            onChange={choose}
          />
          {isDashboard && (
            <span className="caption end truncate" role="status">
              {t("export.forms", { count: remaining.length })}
            </span>
          )}
        </div>
        {isDashboard && hasEntered && (
          <SwitchField label={t("export.changesOnly")} bind={changesOnly} />
        )}
      </div>
      <Scroller key={view} className="pane-body stack export-view" label={t(`export.view.${view}`)}>
        {view === "changes" && (
          <Checklist
            forms={remaining}
            onEntered={(key) => state.mark.isPending || state.mark.mutate(key)}
          />
        )}
        {view === "tools" && <ToolReports tools={tools} />}
        {view === "files" && <FilePreview files={files} />}
      </Scroller>
    </>
  );
}
