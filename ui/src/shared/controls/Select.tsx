import clsx from "clsx";
import { Check, ChevronDown, type LucideIcon } from "lucide-react";
import { Select as Primitive } from "radix-ui";
import { type AriaAttributes, type ReactNode, useState } from "react";
import type { Binding } from "../state/binding";
import { styleNonce } from "./nonce";
import "./menu.css";

export interface Option<T> {
  value: T;
  label: string;
  /** Shown beside the label in the open list. */
  detail?: string;
}

export interface SelectProps<T> extends AriaAttributes {
  id?: string;
  bind: Binding<T>;
  options: Option<NoInfer<T>>[];
  icon?: LucideIcon;
  mono?: boolean;
  small?: boolean;
}

export function optionsOf<T extends string>(
  values: readonly T[],
  label: (value: T) => string = String,
): Option<T>[] {
  return values.map((value) => ({ value, label: label(value) }));
}

export function Select<T>({
  bind,
  options,
  icon: Icon,
  mono,
  small,
  ...rest
}: SelectProps<T>): ReactNode {
  // Radix renders a closed list too, for typing a choice. In a form, that is most of a key press's work.
  const [isAwake, setAwake] = useState(false);
  const [isOpen, setOpen] = useState(false);
  // Radix wants non-empty strings; positions let a value be anything, "" and null included.
  const selected = options.findIndex(({ value }) => value === bind.value);
  const label = options[selected]?.label ?? String(bind.value);
  const choose = (position: string): void => {
    const option = options[Number.parseInt(position, 10)];
    if (option) bind.set(option.value);
  };

  return (
    <Primitive.Root
      value={String(selected)}
      onValueChange={choose}
      open={isOpen}
      onOpenChange={setOpen}
    >
      <Primitive.Trigger
        className={clsx("input select", { mono, small })}
        title={label}
        onFocus={() => setAwake(true)}
        {...rest}
      >
        {Icon && <Icon />}
        <span className="grow truncate">{label}</span>
        <ChevronDown className="chevron" />
      </Primitive.Trigger>
      {(isAwake || isOpen) && (
        <Primitive.Portal>
          <Primitive.Content className="menu" position="popper" sideOffset={4} collisionPadding={8}>
            <Primitive.Viewport nonce={styleNonce}>
              {options.map((option, position) => (
                <Primitive.Item
                  key={String(option.value)}
                  value={String(position)}
                  className="menu-item"
                >
                  <Primitive.ItemText>{option.label}</Primitive.ItemText>
                  <span className="caption grow truncate">{option.detail}</span>
                  <Primitive.ItemIndicator asChild>
                    <Check />
                  </Primitive.ItemIndicator>
                </Primitive.Item>
              ))}
            </Primitive.Viewport>
          </Primitive.Content>
        </Primitive.Portal>
      )}
    </Primitive.Root>
  );
}
