import { Layers, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EnvironmentForm } from "../../generated/bindings";
import { Button, IconButton } from "../../shared/controls/Button";
import { Loaded } from "../../shared/controls/Loaded";
import { useDraft } from "../../shared/drafts/useDraft";
import { useEditGuard } from "../../shared/drafts/useEditGuard";
import { type OpenedForm, useOpenedForm } from "../../shared/drafts/useOpenedForm";
import { EditorModal } from "../../shared/editor/EditorModal";
import { TextField } from "../../shared/form/Field";
import { PairsField } from "../../shared/form/PairsField";
import { useRows } from "../../shared/form/useRows";

export function EnvironmentsEditor({ onClose }: { onClose: () => void }): ReactNode {
  const forms = useOpenedForm({ kind: "environments" });
  return (
    <Loaded query={forms} onClose={onClose}>
      {(opened) => <Editor key={opened.key} opened={opened} onClose={onClose} />}
    </Loaded>
  );
}

function Editor({
  opened,
  onClose,
}: {
  opened: OpenedForm<EnvironmentForm[]>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { form, dirty } = useDraft(opened);
  const { rows, add } = useRows(form);
  const guard = useEditGuard({
    opened,
    edits: { kind: "environments", form: form.value },
    dirty,
    onSaved: onClose,
  });

  // Tools expect the same names in every environment, so a new one starts with the default's.
  const addEnvironment = (): void => {
    const values = (form.value[0]?.values ?? []).map(({ name }) => ({ name, value: "", rest: "" }));
    add({ original: null, name: "", values, rest: "" });
  };

  return (
    <EditorModal
      title={t("environments.title")}
      icon={Layers}
      size="medium"
      guard={guard}
      onClose={onClose}
    >
      <div className="modal-body stack">
        <p className="soft text-small">
          {t("environments.help", { syntax: "{{env.name}}", example: "{{env.api_url}}/v2" })}
        </p>
        {rows.map(({ key, index, bind, fresh, remove }) => {
          const title = t("environments.numbered", { number: index + 1 });
          return (
            <section key={key} className="environment card stack" aria-label={title}>
              <header className="row">
                <TextField
                  label={t("environments.name")}
                  hint={index === 0 ? t("environments.default") : undefined}
                  bind={bind.at("name")}
                  autoFocus={fresh}
                />
                {index > 0 && (
                  <Button
                    variant="ghost"
                    size="m"
                    onClick={() =>
                      form.update((all) => [
                        bind.value,
                        ...all.filter((other) => other !== bind.value),
                      ])
                    }
                  >
                    {t("environments.makeDefault")}
                  </Button>
                )}
                <IconButton
                  icon={Trash2}
                  label={t("common.remove", { name: bind.value.name || title })}
                  onClick={remove}
                />
              </header>
              <PairsField
                label={t("environments.values")}
                noun={t("environments.variable")}
                bind={bind.at("values")}
              />
            </section>
          );
        })}
        <div>
          <Button icon={Plus} onClick={addEnvironment}>
            {t("environments.add")}
          </Button>
        </div>
      </div>
    </EditorModal>
  );
}
