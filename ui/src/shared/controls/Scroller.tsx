import type { ReactNode } from "react";

interface Props {
  className: string;
  label: string;
  children: ReactNode;
}

/** A region that may scroll and may hold no control. */
export function Scroller({ className, label, children }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: WebKit scrolls by keyboard only what has the focus.
    <section className={`scroller ${className}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
