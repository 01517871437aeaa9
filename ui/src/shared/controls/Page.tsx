import type { ReactNode } from "react";
import "./page.css";

interface Props {
  title: string;
  /** Controls at the end of the title's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Page({ title, aside, children }: Props): ReactNode {
  return (
    <div className="page stack">
      <header className="row">
        <h1 className="grow">{title}</h1>
        {aside}
      </header>
      {children}
    </div>
  );
}
