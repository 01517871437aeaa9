import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { AreaField } from "../../shared/form/Field";
import { insertAtCaret } from "../../shared/form/insertAtCaret";
import type { Binding } from "../../shared/state/binding";
import { useWording } from "../voice";

const MESSAGES = ["say", "sayOnFailure"] as const;
type MessageName = (typeof MESSAGES)[number];

export interface Speech {
  at: (message: MessageName) => Binding<string>;
}

interface Props {
  speech: Speech;
  /** The variables that a message can use, each with the text that stands for it. */
  offers: { label: string; text: string }[];
  /** The last call failed, so that is the message to start with. */
  failed: boolean;
}

/** What a tool of either kind says, on success and on failure. */
export function SpeechEditor({ speech, offers, failed }: Props): ReactNode {
  const { t } = useTranslation();
  const fields = MESSAGES.map((name) => ({ label: t(`trace.${name}`), bind: speech.at(name) }));
  const [current, setCurrent] = useState(failed ? 1 : 0);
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
      {fields.map(({ label, bind }, at) => (
        <AreaField
          key={label}
          ref={at === current ? area : undefined}
          rows={1}
          label={label}
          hint={t(`trace.wording.${wording}`)}
          bind={bind}
          completes="speech"
          autoFocus={at === current}
          onFocus={() => setCurrent(at)}
        />
      ))}
      {offers.length > 0 && (
        <div className="row wrap">
          <span className="caption">{t("trace.insert")}</span>
          {offers.map(({ label, text }) => (
            <Button
              key={text}
              size="s"
              onClick={() =>
                insertAtCaret(area.current, fields[current]?.bind ?? speech.at("say"), text)
              }
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
