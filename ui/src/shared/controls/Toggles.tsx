import clsx from "clsx";
import { Check, Minus } from "lucide-react";
import { Checkbox as CheckboxPrimitive, Switch as SwitchPrimitive, ToggleGroup } from "radix-ui";
import { type AriaAttributes, type ReactNode, useId } from "react";
import type { Binding } from "../state/binding";
import type { Option } from "./Select";
import "./toggles.css";

interface ToggleProps extends AriaAttributes {
  id?: string;
  className?: string;
  tabIndex?: number;
  bind: Binding<boolean>;
}

export function Switch({ bind, className, ...rest }: ToggleProps): ReactNode {
  return (
    <SwitchPrimitive.Root
      className={clsx("switch", className)}
      checked={bind.value}
      onCheckedChange={bind.set}
      {...rest}
    />
  );
}

/** It is `mixed` when it stands for several, of which only some are ticked. */
export function Checkbox({
  bind,
  mixed,
  className,
  ...rest
}: ToggleProps & { mixed?: boolean }): ReactNode {
  return (
    <CheckboxPrimitive.Root
      className={clsx("checkbox", className)}
      checked={mixed ? "indeterminate" : bind.value}
      onCheckedChange={(checked) => bind.set(checked === true)}
      {...rest}
    >
      <CheckboxPrimitive.Indicator asChild>
        {mixed ? <Minus /> : <Check />}
      </CheckboxPrimitive.Indicator>
    </CheckboxPrimitive.Root>
  );
}

export function LabelledCheckbox({
  bind,
  mixed,
  children,
}: {
  bind: Binding<boolean>;
  mixed?: boolean;
  children: string;
}): ReactNode {
  const id = useId();
  return (
    <div className="row text-small">
      <Checkbox id={id} bind={bind} mixed={mixed} />
      <label htmlFor={id} className="truncate" title={children}>
        {children}
      </label>
    </div>
  );
}

interface SegmentedProps<T> {
  label: string;
  value: T;
  /** A `mark` stands before its label. */
  options: (Option<T> & { mark?: ReactNode })[];
  onChange: (value: T) => void;
}

export function Segmented<T extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentedProps<T>): ReactNode {
  const choose = (chosen: string): void => {
    // Radix reports "" for a click on the segment that is already on.
    const option = options.find((other) => other.value === chosen);
    if (option) onChange(option.value);
  };
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={choose}
    >
      {options.map((option) => (
        <ToggleGroup.Item key={option.value} value={option.value}>
          {option.mark}
          <span className="truncate">{option.label}</span>
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
