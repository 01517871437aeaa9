// The pieces that the three editors share.

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Boundary } from "../controls/Boundary";
import { Segmented } from "../controls/Toggles";
import { TextField } from "../form/Field";
import { OtherProblems } from "../form/FormProblems";
import type { Binding } from "../state/binding";

export function FormPane({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="pane form-pane">
      <div className="pane-body stack">
        <Boundary>{children}</Boundary>
      </div>
      <OtherProblems />
    </div>
  );
}

interface ViewSwitchProps {
  label: string;
  json: boolean;
  onSwitch: () => void;
}

export function ViewSwitch({ label, json, onSwitch }: ViewSwitchProps): ReactNode {
  const { t } = useTranslation();
  const options = [
    { value: "fields", label: t("editor.fields") },
    { value: "json", label: "JSON" },
  ];
  return (
    <Segmented
      label={label}
      value={json ? "json" : "fields"}
      options={options}
      onChange={() => onSwitch()}
    />
  );
}

/** An action's timeout is `inherited` from its service when left empty. */
export function TimeoutField({
  bind,
  inherited,
}: {
  bind: Binding<string>;
  inherited?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      className="timeout"
      label={t("editor.timeout")}
      hint={t(inherited ? "editor.timeoutInherited" : "editor.timeoutHint")}
      suffix={t("editor.seconds")}
      inputMode="numeric"
      bind={bind}
    />
  );
}
