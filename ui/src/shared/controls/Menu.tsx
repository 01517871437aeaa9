import clsx from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { Fragment, type ReactNode, useRef } from "react";
import "./menu.css";

export interface MenuItem {
  label: string;
  detail?: string;
  icon?: LucideIcon;
  checked?: boolean;
  danger?: boolean;
  disabled?: boolean;
  run: () => void;
}

interface Props {
  /** Items, in groups that a line separates. */
  groups: MenuItem[][];
  align?: "start" | "end";
  /** The button that opens the menu. */
  children: ReactNode;
}

export function Menu({ groups, align = "start", children }: Props): ReactNode {
  const chosen = useRef<MenuItem>(null);
  // An item runs once the focus is back on the button, so a dialog that it opens returns there.
  const runChosen = (): void => {
    if (chosen.current) queueMicrotask(chosen.current.run);
    chosen.current = null;
  };

  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={runChosen}
        >
          {groups
            .filter((items) => items.length > 0)
            .map((items, position) => (
              <Fragment key={items[0]?.label}>
                {position > 0 && <DropdownMenu.Separator className="menu-separator" />}
                {items.map((item) => (
                  <DropdownMenu.Item
                    key={`${item.label}/${item.detail}`}
                    className={clsx("menu-item", { "tone-error": item.danger })}
                    aria-current={item.checked}
                    disabled={item.disabled}
                    onSelect={() => {
                      chosen.current = item;
                    }}
                  >
                    {item.icon && <item.icon />}
                    <span>{item.label}</span>
                    <span className="caption grow truncate">{item.detail}</span>
                    {item.checked && <Check />}
                  </DropdownMenu.Item>
                ))}
              </Fragment>
            ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
