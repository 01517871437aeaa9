import { Layers, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../backend/queries";
import { call } from "../backend/tauri";
import { Button, IconButton } from "../controls/Button";
import { EditorModal, useSave } from "../editor/EditorModal";
import { Loaded } from "../editor/Loaded";
import { TextField } from "../form/Field";
import { PairsField } from "../form/PairsField";
import { useDraft } from "../form/useDraft";
import { useRows } from "../form/useRows";
import type { EnvironmentForm } from "../generated/bindings";

export function EnvironmentsEditor({ onClose }: { onClose: () => void }): ReactNode {
  const forms = useCommand("environment_forms", {});
  return (
    <Loaded query={forms} onClose={onClose}>
      {(initial) => <Editor initial={initial} onClose={onClose} />}
    </Loaded>
  );
}

function Editor({
  initial,
  onClose,
}: {
  initial: EnvironmentForm[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { form, dirty } = useDraft(initial);
  const { rows, add } = useRows(form);
  const save = useSave(() => call("save_environments", { forms: form.value }), onClose);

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
      dirty={dirty}
      save={save}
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
