import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ArrayStyle, ParamForm } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { optionsOf, Select } from "../../shared/controls/Select";
import { Choices } from "../../shared/form/Choices";
import { Field, Group } from "../../shared/form/Field";
import { Input, TextArea } from "../../shared/form/Input";
import type { Binding } from "../../shared/state/binding";
import { useLocations } from "./params";

const STYLES: Record<ArrayStyle, string> = {
  repeat: "id=1&id=2",
  brackets: "id[]=1&id[]=2",
  comma: "id=1,2",
};

/** The rarer settings of a parameter. Their problems show under its row, open or not. */
export function ParameterDetails({
  title,
  bind,
  onFix,
}: {
  title: string;
  bind: Binding<ParamForm>;
  onFix: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const locations = useLocations();
  const styles = optionsOf(["repeat", "brackets", "comma"], (style) => STYLES[style]);
  return (
    <div className="parameter-details stack tight">
      <div className="columns">
        <Field label={t("actions.in")}>
          {(control) => <Select {...control} small bind={bind.at("in")} options={locations} />}
        </Field>
        <Field label={t("actions.wireName")}>
          {(control) => (
            <Input
              {...control}
              small
              mono
              placeholder={bind.value.name}
              bind={bind.at("wireName")}
            />
          )}
        </Field>
        {bind.value.type === "array" && (
          <Field label={t("actions.style")}>
            {(control) => (
              <Select {...control} small mono bind={bind.at("style")} options={styles} />
            )}
          </Field>
        )}
      </div>
      <Group label={t("actions.choices")} hint={t("actions.choicesHint")}>
        <Choices of={title} bind={bind.at("choices")} />
      </Group>
      <Field label={t("actions.schema")} hint={t("actions.schemaHint")}>
        {(control) => (
          <TextArea {...control} mono placeholder='{ "minLength": 6 }' bind={bind.at("schema")} />
        )}
      </Field>
      <div>
        <Button variant="link" size="s" icon={Pin} onClick={onFix}>
          {t("actions.makeFixed")}
        </Button>
      </div>
    </div>
  );
}
