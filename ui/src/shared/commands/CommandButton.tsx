import type { ReactNode } from "react";
import { Button, type ButtonProps } from "../controls/Button";
import { useCommands } from "./context";
import { useHint } from "./hints";

/** Runs a command of the table, under its name and with its shortcut as a hint. */
export function CommandButton({ command, ...rest }: ButtonProps & { command: string }): ReactNode {
  const { commands, run } = useCommands();
  const hint = useHint();
  return (
    <Button {...hint(command)} {...rest} onClick={() => run(command)}>
      {commands.find(({ id }) => id === command)?.label}
    </Button>
  );
}
