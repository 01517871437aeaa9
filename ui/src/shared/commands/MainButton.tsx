import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { useHandler } from "./handlers";
import { Keys, useKeysOf } from "./hints";
import { ariaKeys } from "./keys";

interface Props {
  disabled: boolean;
  /** Ignores presses meanwhile. Disabling it would drop the focus. */
  pending: boolean;
  onPress: () => void;
  children: string;
}

/** The main step of a dialog that has no test, which Send's shortcut then presses. */
export function MainButton({ disabled, pending, onPress, children }: Props): ReactNode {
  const keys = useKeysOf("send");
  const press = (): unknown => pending || onPress();
  useHandler("send", press, !disabled);
  return (
    <Button
      variant="primary"
      disabled={disabled}
      aria-busy={pending}
      aria-keyshortcuts={keys && ariaKeys(keys)}
      onClick={press}
    >
      {children}
      <Keys hint keys={keys} className="when-wide" />
    </Button>
  );
}
