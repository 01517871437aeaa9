import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { AreaField } from "../../shared/form/Field";
import { insertAtCaret } from "../../shared/form/insertAtCaret";
import type { Binding } from "../../shared/state/binding";
import { useWording } from "../voice";

const MESSAGES = ["say", "sayOnFailure"] as const;
export type MessageName = (typeof MESSAGES)[number];

export interface Speech {
  at: (message: MessageName) => Binding<string>;
}

interface Props {
  speech: Speech;
  /** The variables that a message can use, each with the text that stands for it. */
  offers: { label: string; text: string }[];
  /** The last call failed, so that is the message to start with. */
  failed: boolean;
  rows?: number;
}

/** What a tool of either kind says, on success and on failure. */
export function SpeechEditor({ speech, offers, failed, rows = 1 }: Props): ReactNode {
  const { t } = useTranslation();
  const [current, setCurrent] = useState<MessageName>(failed ? "sayOnFailure" : "say");
  const wording = useWording(false);
  const area = useRef<HTMLTextAreaElement>(null);

  // WebKit would put the caret before the text.
  useEffect(() => {
    const end = area.current?.value.length ?? 0;
    area.current?.setSelectionRange(end, end);
    area.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <div className="stack tight">
      {MESSAGES.map((message) => (
        <AreaField
          key={message}
          ref={message === current ? area : undefined}
          rows={rows}
          label={t(`trace.${message}`)}
          hint={t(`trace.wording.${wording}`)}
          bind={speech.at(message)}
          completes="speech"
          autoFocus={message === current}
          onFocus={() => setCurrent(message)}
        />
      ))}
      {offers.length > 0 && (
        <div className="row wrap">
          <span className="caption">{t("trace.insert")}</span>
          {offers.map(({ label, text }) => (
            <Button
              key={text}
              size="s"
              onClick={() => insertAtCaret(area.current, speech.at(current), text)}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
