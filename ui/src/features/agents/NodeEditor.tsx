import { Trash2 } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NodeForm, Offer } from "../../generated/bindings";
import { IconButton } from "../../shared/controls/Button";
import { Badge } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { FormPane } from "../../shared/editor/parts";
import { AreaField, TextField } from "../../shared/form/Field";
import { insertVariable } from "../../shared/form/insertVariable";
import { VariableMenu } from "../../shared/form/VariableMenu";
import type { Binding } from "../../shared/state/binding";
import { Connections } from "./Connections";
import { StartupActions } from "./StartupActions";

interface Props {
  form: Binding<NodeForm>;
  offers: Offer[];
  onDelete: () => void;
}

export function NodeEditor({ form, offers, onDelete }: Props): ReactNode {
  const { t } = useTranslation();
  const [deleting, setDeleting] = useState(false);
  const { name, kind, tools, startup, original } = form.value;
  // An Agent node can have some from a file written by hand, and they must be removable.
  const hasStartup = kind === "welcome" || startup.length > 0;
  return (
    <FormPane>
      <div className="node-name">
        <TextField
          label={t("agents.nodeName")}
          hint={t(`agents.kindHint.${kind}`)}
          bind={form.at("name")}
          autoFocus={original === null}
        />
        <IconButton icon={Trash2} label={t("agents.delete")} onClick={() => setDeleting(true)} />
      </div>
      <Tabs.Root defaultValue="prompt" className="stack">
        <Tabs.List className="tabs" aria-label={t("agents.tabs")}>
          <Tabs.Trigger value="prompt">{t("agents.instructions")}</Tabs.Trigger>
          <Tabs.Trigger value="connections">
            {t("agents.connections")} <Badge>{tools.length}</Badge>
          </Tabs.Trigger>
          {hasStartup && (
            <Tabs.Trigger value="startup">
              {t("agents.startup")} <Badge>{startup.length}</Badge>
            </Tabs.Trigger>
          )}
        </Tabs.List>
        <Tabs.Content value="prompt" className="stack" tabIndex={-1}>
          <TemplateField field="transition" form={form} offers={offers} />
          <TemplateField
            field="prompt"
            form={form}
            offers={offers.filter(({ visibility }) => visibility === "visible")}
          />
        </Tabs.Content>
        <Tabs.Content value="connections" className="stack" tabIndex={-1}>
          <Connections bind={form.at("tools")} />
        </Tabs.Content>
        <Tabs.Content value="startup" className="stack" tabIndex={-1}>
          <StartupActions list={form.at("startup")} />
        </Tabs.Content>
      </Tabs.Root>
      {deleting && (
        <Prompt
          danger
          title={t("common.deleteTitle", { name })}
          action={t("common.delete")}
          run={onDelete}
          onClose={() => setDeleting(false)}
        >
          {t("agents.deleteText")}
        </Prompt>
      )}
    </FormPane>
  );
}

interface TemplateProps {
  field: "prompt" | "transition";
  form: Binding<NodeForm>;
  offers: Offer[];
}

function TemplateField({ field, form, offers }: TemplateProps): ReactNode {
  const { t } = useTranslation();
  const area = useRef<HTMLTextAreaElement>(null);
  const bind = form.at(field);
  return (
    <div className="node-text" data-field={field}>
      <AreaField
        ref={area}
        label={t(`agents.${field}`)}
        placeholder={t(`agents.${field}Hint`)}
        rows={field === "prompt" ? 8 : 2}
        bind={bind}
        completes={field === "prompt" ? "prompt" : "speech"}
      />
      <VariableMenu offers={offers} onPick={(name) => insertVariable(area.current, bind, name)} />
    </div>
  );
}
