import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { ToolReport } from "../../generated/bindings";
import { Notice } from "../../shared/controls/Notice";
import { Checkbox } from "../../shared/controls/Toggles";
import type { Binding } from "../../shared/state/binding";
import { needsConsent } from "./ToolReports";

interface Props {
  tools: ToolReport[];
  bind: Binding<boolean>;
}

export function Consent({ tools, bind }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const leftOut = tools.filter(({ name }) => name === null).length;
  const unguarded = tools.filter((tool) => tool.name !== null && needsConsent(tool)).length;

  return (
    <div className="export-consent">
      <Notice tone="warning">
        <p id={`${id}-losses`}>
          {unguarded > 0 && t("export.unguardedTools", { count: unguarded })}{" "}
          {leftOut > 0 && t("export.leftOutTools", { count: leftOut })}
        </p>
        <div className="row medium">
          <Checkbox id={id} bind={bind} aria-describedby={`${id}-losses`} />
          <label htmlFor={id}>{t("export.consent")}</label>
        </div>
      </Notice>
    </div>
  );
}
