import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Select } from "../../shared/controls/Select";
import { Field } from "../../shared/form/Field";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";
import { NewCredential } from "../credentials";

export function CredentialField({ bind }: { bind: Binding<string> }): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useProject();
  const [creating, setCreating] = useState(false);
  const options = [
    { value: "", label: t("function.noCredential") },
    ...credentials.map(({ id, label }) => ({ value: id, label: label || id })),
  ];

  return (
    <Field label={t("credentials.one")} hint={t("function.credentialHint")} path={bind.path}>
      {(control) => (
        <div className="row">
          <Select {...control} icon={KeyRound} bind={bind} options={options} />
          <Button icon={Plus} onClick={() => setCreating(true)}>
            {t("credentials.new")}
          </Button>
          {creating && <NewCredential onCreated={bind.set} onClose={() => setCreating(false)} />}
        </div>
      )}
    </Field>
  );
}
