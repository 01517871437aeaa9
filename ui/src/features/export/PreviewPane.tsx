import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Failure, Notice } from "../../shared/controls/Notice";
import { Scroller } from "../../shared/controls/Scroller";
import { Segmented } from "../../shared/controls/Toggles";
import { SwitchField } from "../../shared/form/Field";
import { ProblemList } from "../problems";
import { Changes } from "./Changes";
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

  const { files, tools, changes, hasEntered } = preview;
  const isDashboard = target.value === "dashboard";
  const views: View[] = hasEntered ? ["changes", "tools", "files"] : ["tools", "files"];
  const dashboardView = changes.length > 0 ? "changes" : "files";
  const view = views.find((each) => each === chosen) ?? (isDashboard ? dashboardView : "tools");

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
          {isDashboard && !hasEntered && (
            <span className="caption end truncate">{t("export.never")}</span>
          )}
        </div>
        {isDashboard && (changes.length > 0 || changesOnly.value) && (
          <SwitchField
            label={t("export.changesOnly")}
            hint={
              changes.length > 0
                ? t("export.forms", { count: changes.length })
                : t("export.unchanged")
            }
            bind={changesOnly}
          />
        )}
      </div>
      <Scroller key={view} className="pane-body stack export-view" label={t(`export.view.${view}`)}>
        {view === "changes" && <Changes changes={changes} />}
        {view === "tools" && <ToolReports tools={tools} />}
        {view === "files" && <FilePreview files={files} />}
      </Scroller>
    </>
  );
}
