import { ChevronRight } from "lucide-react";
import { Collapsible } from "radix-ui";
import type { ReactNode } from "react";
import type { Binding } from "../state/binding";
import "./fold.css";

interface Props {
  title: string;
  /** Controls the fold from outside. Without it, the fold starts as `defaultOpen` says. */
  open?: Binding<boolean>;
  defaultOpen?: boolean;
  /** At the end of the title's line, open or not. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Fold({ title, open, defaultOpen, aside, children }: Props): ReactNode {
  return (
    <Collapsible.Root
      className="fold"
      open={open?.value}
      onOpenChange={open?.set}
      defaultOpen={defaultOpen}
    >
      <Collapsible.Trigger className="fold-title">
        <ChevronRight />
        {title}
        {aside && <span className="row end">{aside}</span>}
      </Collapsible.Trigger>
      <Collapsible.Content>
        <div className="stack fold-body">{children}</div>
      </Collapsible.Content>
    </Collapsible.Root>
  );
}
