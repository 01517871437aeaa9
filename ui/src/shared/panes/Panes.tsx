import clsx from "clsx";
import type { ReactNode } from "react";
import { Boundaries } from "../controls/Boundary";
import { Divider, type Side } from "./Divider";
import "./panes.css";

interface Props {
  /** Its class, which sets the columns from `--start` and `--end`. Widths are remembered under it. */
  name: string;
  /** The outer panes that can be resized. The remaining one takes what is left. */
  sides?: Side[];
  className?: string;
  children: ReactNode;
}

/** Panes side by side, each of which fails alone. */
export function Panes({ name, sides = ["end"], className, children }: Props): ReactNode {
  return (
    <div className={clsx("panes", name, className)}>
      <Boundaries>{children}</Boundaries>
      {sides.map((side) => (
        <Divider key={side} side={side} memory={`${name}.${side}`} />
      ))}
    </div>
  );
}
