import { type ReactNode, useId } from "react";
import { Select, type SelectProps } from "../controls/Select";
import { Switch } from "../controls/Toggles";
import type { Binding } from "../state/binding";
import { FieldProblems } from "./FormProblems";
import { Input, type InputProps, TextArea, type TextAreaProps } from "./Input";

interface Labelled {
  label: string;
  hint?: string;
}

interface FieldProps extends Labelled {
  path?: string | null;
  children: (control: { id: string; "aria-describedby": string }) => ReactNode;
}

/** A label above a control, and the control's problems below. */
export function Field({ label, hint, path = null, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <div className="field-label">
        <label htmlFor={id}>{label}</label>
        <span id={`${id}-hint`} className="caption truncate" title={hint}>
          {hint}
        </span>
      </div>
      {children({ id, "aria-describedby": `${id}-hint ${id}-problems` })}
      <FieldProblems id={`${id}-problems`} path={path} />
    </div>
  );
}

export function TextField({ label, hint, ...input }: Labelled & InputProps): ReactNode {
  return (
    <Field label={label} hint={hint} path={input.bind.path}>
      {(control) => <Input {...control} {...input} />}
    </Field>
  );
}

export function AreaField({ label, hint, ...area }: Labelled & TextAreaProps): ReactNode {
  return (
    <Field label={label} hint={hint} path={area.bind.path}>
      {(control) => <TextArea {...control} {...area} />}
    </Field>
  );
}

export function SelectField<T>({ label, hint, ...select }: Labelled & SelectProps<T>): ReactNode {
  return (
    <Field label={label} hint={hint} path={select.bind.path}>
      {(control) => <Select {...control} {...select} />}
    </Field>
  );
}

export function SwitchField({
  label,
  hint,
  bind,
}: Labelled & { bind: Binding<boolean> }): ReactNode {
  const id = useId();
  return (
    <div>
      <div className="switch-field">
        <Switch id={id} bind={bind} aria-describedby={`${id}-hint ${id}-problems`} />
        <label htmlFor={id}>{label}</label>
        <span id={`${id}-hint`} className="caption">
          {hint}
        </span>
      </div>
      <FieldProblems id={`${id}-problems`} path={bind.path} />
    </div>
  );
}

interface GroupProps extends Labelled {
  /** Controls at the end of the label's line. */
  aside?: ReactNode;
  children: ReactNode;
}

/** Several controls under one label. */
export function Group({ label, hint, aside, children }: GroupProps): ReactNode {
  return (
    <fieldset className="field" aria-label={label}>
      <div className="field-label">
        <span>{label}</span>
        <span className="caption truncate" title={hint}>
          {hint}
        </span>
        {aside && <span className="row end">{aside}</span>}
      </div>
      {children}
    </fieldset>
  );
}
