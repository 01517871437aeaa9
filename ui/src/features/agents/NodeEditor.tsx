import { Tabs } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NodeForm, Offer } from "../../generated/bindings";
import { Badge } from "../../shared/controls/Notice";
import { FormPane } from "../../shared/editor/parts";
import { AreaField, SwitchField, TextField } from "../../shared/form/Field";
import { insertVariable } from "../../shared/form/insertVariable";
import { VariableMenu } from "../../shared/form/VariableMenu";
import type { Binding } from "../../shared/state/binding";
import { Connections } from "./Connections";
import { StartupActions } from "./StartupActions";
import "../../shared/controls/tabs.css";

interface Props {
  form: Binding<NodeForm>;
  offers: Offer[];
  children: ReactNode;
}

export function NodeEditor({ form, offers, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { kind, prompt, tools, startup } = form.value;
  const ends = kind === "transfer" || kind === "end";
  // A file written by hand can give a node what its kind does not use, and that must be removable.
  const [isPlain] = useState(ends && prompt === "" && tools.length + startup.length === 0);
  return (
    <FormPane>
      <TextField
        label={t("agents.nodeName")}
        hint={t(`agents.kindHint.${kind}`)}
        bind={form.at("name")}
        autoFocus
      />
      {isPlain ? (
        <TemplateField field="transition" form={form} offers={offers} />
      ) : (
        <Parts form={form} offers={offers} />
      )}
      {children}
    </FormPane>
  );
}

function Parts({ form, offers }: Omit<Props, "children">): ReactNode {
  const { t } = useTranslation();
  const { kind, tools, startup } = form.value;
  const hasStartup = kind === "welcome" || startup.length > 0;
  return (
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
        <SwitchField
          label={t("agents.promptSentences")}
          hint={t("agents.promptSentencesHint")}
          bind={form.at("promptSentences")}
        />
      </Tabs.Content>
      <Tabs.Content value="connections" className="stack" tabIndex={-1}>
        <Connections bind={form.at("tools")} />
      </Tabs.Content>
      <Tabs.Content value="startup" className="stack" tabIndex={-1}>
        <StartupActions list={form.at("startup")} />
      </Tabs.Content>
    </Tabs.Root>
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
