import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ArgumentField, TestInput } from "../../generated/bindings";
import { IconButton, RemoveButton } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField, TextField } from "../../shared/form/Field";
import { type Binding, entry, onSet } from "../../shared/state/binding";

const PLACEHOLDERS = {
  object: "{ }",
  array: "[ ]",
  number: "0.0",
  integer: "0",
  string: "",
  boolean: "",
};

interface Props {
  field: ArgumentField;
  input: Binding<TestInput>;
}

/** An argument as plain text, which replaces what was given for it as JSON. */
export function plainText(input: Binding<TestInput>, name: string): Binding<string> {
  return onSet(entry(input.at("values"), name).value, (text) =>
    input.update((old) => ({
      ...old,
      values: { ...old.values, [name]: text },
      literals: Object.fromEntries(Object.entries(old.literals).filter(([key]) => key !== name)),
    })),
  );
}

export function Argument({ field, input }: Props): ReactNode {
  const { t } = useTranslation();
  const { name, type, choices, required, description } = field;
  if (Object.hasOwn(input.value.literals, name)) {
    return <Literal name={name} hint={t("test.asJson")} input={input} />;
  }
  const text = plainText(input, name);
  const giveAsJson = entry(input.at("literals"), name).set;
  const shared = { small: true, label: name, hint: required ? undefined : t("test.optional") };

  if (type !== "boolean" && choices.length === 0) {
    const blanks = [
      { label: t("test.emptyText"), run: () => giveAsJson('""') },
      { label: t("test.null"), run: () => giveAsJson("null") },
    ];
    return (
      <TextField
        {...shared}
        bind={text}
        title={description}
        mono={type === "object" || type === "array"}
        placeholder={type ? PLACEHOLDERS[type] : ""}
        suffix={
          text.value === "" && (
            <Menu align="end" groups={[blanks]}>
              <IconButton size="s" icon={Ellipsis} label={t("test.blanks", { name })} />
            </Menu>
          )
        }
      />
    );
  }
  const options =
    type === "boolean"
      ? optionsOf(["true", "false"], (value) => t(`test.${value}`))
      : optionsOf(choices);
  return (
    <SelectField<string | null>
      {...shared}
      bind={onSet<string | null>(text.value, (choice) =>
        choice === null ? giveAsJson("null") : text.set(choice),
      )}
      options={[
        { value: "", label: t("test.absent") },
        ...options,
        { value: null, label: t("test.null") },
      ]}
    />
  );
}

/** Those that were typed as JSON, and that the tool has no parameter for. */
export function UnknownArguments({
  fields,
  input,
}: {
  fields: ArgumentField[];
  input: Binding<TestInput>;
}): ReactNode {
  const { t } = useTranslation();
  return Object.keys(input.value.literals)
    .filter((name) => fields.every((field) => field.name !== name))
    .map((name) => <Literal key={name} name={name} hint={t("test.unknown")} input={input} />);
}

function Literal({
  name,
  hint,
  input,
}: {
  name: string;
  hint: string;
  input: Binding<TestInput>;
}): ReactNode {
  return (
    <TextField
      small
      mono
      label={name}
      hint={hint}
      bind={entry(input.at("literals"), name)}
      suffix={<RemoveButton name={name} onClick={() => plainText(input, name).set("")} />}
    />
  );
}
