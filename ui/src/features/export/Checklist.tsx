import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { DashboardChange, FormChange } from "../../generated/bindings";
import { Badge, Empty, Note, type Tone } from "../../shared/controls/Notice";
import { Checkbox } from "../../shared/controls/Toggles";
import { VirtualList } from "../../shared/controls/VirtualList";
import { onSet } from "../../shared/state/binding";
import { FormValues } from "./FormValues";

const TONES: Record<DashboardChange, Tone> = { added: "ok", changed: "warning", removed: "error" };

interface Props {
  forms: FormChange[];
  /** Marks the form of this key as entered. */
  onEntered: (key: string) => void;
}

/** What is left to enter on the dashboard, one form at a time. */
export function Checklist({ forms, onEntered }: Props): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useState<string | null>(null);
  // Once the user has begun, the focus goes from form to form.
  const [hasBegun, begin] = useState(false);
  const open = forms.find(({ key }) => key === chosen) ?? forms[0];
  if (!open)
    return (
      <Empty icon={CircleCheck} title={t("export.unchanged")} text={t("export.secretsIgnored")} />
    );

  const enter = (key: string): void => {
    begin(true);
    onEntered(key);
  };
  return (
    <>
      <VirtualList
        items={forms}
        keyOf={({ key }) => key}
        rowSize={42}
        gap={6}
        within=".pane-body"
        current={forms.indexOf(open)}
      >
        {(form) => (
          <article className="card export-card stack tight" data-form={form.key}>
            <header className="row">
              <Checkbox
                aria-label={t("export.markForm", { name: form.title })}
                bind={onSet<boolean>(false, () => enter(form.key))}
              />
              <button
                type="button"
                className="row grow"
                aria-expanded={form === open}
                onClick={() => choose(form.key)}
              >
                <b className="truncate">{form.title}</b>
                <span className="caption grow truncate">{form.label}</span>
                <Badge tone={TONES[form.change]}>{t(`export.change.${form.change}`)}</Badge>
              </button>
            </header>
            {form === open && (
              <FormValues form={form} autoFocus={hasBegun} onEntered={() => enter(form.key)} />
            )}
          </article>
        )}
      </VirtualList>
      <Note tone="hint">{t("export.pending")}</Note>
    </>
  );
}
