import type { ReactNode } from "react";
import type { Message } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Notice, type Tone } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";

interface Props {
  tone: Tone;
  message: Message | null;
  /** What the message means for the user. */
  lead?: string;
  action: string;
  onClick: () => void;
}

/** A message above the screen, when there is one. */
export function Banner({ tone, message, lead, action, onClick }: Props): ReactNode {
  const say = useMessage();
  return (
    message && (
      <Notice tone={tone}>
        <div className="row">
          <span className="grow">
            {lead && <b>{lead} </b>}
            {say(message)}
          </span>
          <Button size="m" onClick={onClick}>
            {action}
          </Button>
        </div>
      </Notice>
    )
  );
}
