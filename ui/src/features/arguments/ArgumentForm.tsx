import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type {
  ArgumentField,
  CallForm,
  KnownValue,
  Report,
  TestInput,
} from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { TextField } from "../../shared/form/Field";
import { TextArea, type TextAreaProps } from "../../shared/form/Input";
import { JsonField } from "../../shared/form/JsonField";
import { type Binding, entry, orElse } from "../../shared/state/binding";
import { Argument, plainText, UnknownArguments } from "./Argument";
import { CallerNumberField, ClockField } from "./CallFields";
import "./arguments.css";

/** What a call needs besides the tool: the arguments, earlier variables and the caller's words. */
export function ArgumentForm({
  report,
  input,
}: {
  report: Report;
  input: Binding<TestInput>;
}): ReactNode {
  const { t } = useTranslation();
  // While a name is being typed it may be the same as another.
  const fields = report.arguments.filter(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
  );
  const json = input.value.json !== null;

  return (
    <>
      {json && <JsonField label={t("test.json")} bind={orElse(input.at("json"), "")} />}
      <fieldset className="arguments" aria-label={t("test.arguments")}>
        {!json && fields.map((field) => <Argument key={field.name} field={field} input={input} />)}
        {!json && <UnknownArguments fields={fields} input={input} />}
        {report.needs.map((name) => (
          <TextField
            key={name}
            small
            label={`{{${name}}}`}
            hint={t("test.earlier")}
            placeholder={Object.hasOwn(report.earlier, name) ? report.earlier[name] : undefined}
            bind={entry(input.at("variables"), name)}
          />
        ))}
        {report.readsClock && <ClockField small optional bind={input.at("now")} />}
        {report.readsCallerNumber && <CallerNumberField small bind={input.at("callerNumber")} />}
      </fieldset>
      <CallerWords fields={report.arguments} input={input} />
    </>
  );
}

/** What the caller check needs for the guarded ones among `fields`. */
export function CallerWords({
  fields,
  input,
}: {
  fields: ArgumentField[];
  input: Binding<TestInput>;
}): ReactNode {
  const { t } = useTranslation();
  const guarded = fields.filter((field) => field.guarded);
  return (
    <>
      {guarded.some(({ type }) => type === "boolean") && (
        <Words
          label={t("test.agentAsked")}
          placeholder={t("test.agentAskedHint")}
          bind={input.at("agentAsked")}
        />
      )}
      {guarded.length > 0 && (
        <Words
          label={t("test.callerSaid")}
          placeholder={t("test.callerSaidHint", {
            names: guarded.map(({ name }) => name).join(", "),
          })}
          bind={input.at("callerSaid")}
        />
      )}
    </>
  );
}

/** What one side of the call said, one turn a line. */
function Words({ label, ...area }: { label: string } & TextAreaProps): ReactNode {
  const id = useId();
  return (
    <div className="input small words">
      <label className="input-prefix" htmlFor={id}>
        {label}
      </label>
      <TextArea id={id} {...area} />
    </div>
  );
}

interface DescribedProps {
  fields: ArgumentField[];
  input: Binding<TestInput>;
  known?: CallForm["known"];
}

/** One argument under the other with its description, for people who did not write the tool. */
export function DescribedArguments({ fields, input, known = {} }: DescribedProps): ReactNode {
  const { t } = useTranslation();
  const described = fields.map((field) => (
    <div key={field.name} className="stack tight">
      <Argument field={field} input={input} />
      {field.choices.length === 0 && Object.hasOwn(known, field.name) && (
        <KnownValues
          name={field.name}
          offers={known[field.name] ?? []}
          bind={plainText(input, field.name)}
        />
      )}
      <p className="caption">
        {[field.description, field.guarded && t("test.guarded")].filter(Boolean).join(" · ")}
      </p>
    </div>
  ));
  return (
    <>
      {fields.length === 0 && <p className="text-small soft">{t("test.noArguments")}</p>}
      {described}
      <UnknownArguments fields={fields} input={input} />
    </>
  );
}

interface KnownProps {
  name: string;
  offers: KnownValue[];
  bind: Binding<string>;
}

/** What earlier answers gave the model, which is all that it could choose from. */
function KnownValues({ name, offers, bind }: KnownProps): ReactNode {
  const { t } = useTranslation();
  return (
    <fieldset className="row wrap known-values" aria-label={t("test.known", { name })}>
      {offers.map(({ value, label }, index) => (
        <Button
          key={index}
          size="s"
          title={label}
          aria-pressed={value === bind.value}
          onClick={() => bind.set(value)}
        >
          <span className="truncate">{label || value}</span>
        </Button>
      ))}
    </fieldset>
  );
}
