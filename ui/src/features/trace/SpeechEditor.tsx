import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { AreaField } from "../../shared/form/Field";
import { insertVariable } from "../../shared/form/insertVariable";
import type { Binding } from "../../shared/state/binding";

export interface Speech {
  say: Binding<string>;
  sayOnFailure: Binding<string>;
}

interface Props {
  speech: Speech;
  /** The variables that a message can use. */
  offers: string[];
  /** The last call failed, so that is the message to start with. */
  failed: boolean;
}

export function SpeechEditor({ speech, offers, failed }: Props): ReactNode {
  const { t } = useTranslation();
  const [current, setCurrent] = useState<keyof Speech>(failed ? "sayOnFailure" : "say");
  const area = useRef<HTMLTextAreaElement>(null);

  // WebKit would put the caret before the text.
  useEffect(() => {
    const end = area.current?.value.length ?? 0;
    area.current?.setSelectionRange(end, end);
    area.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <div className="stack tight">
      {(["say", "sayOnFailure"] as const).map((message) => (
        <AreaField
          key={message}
          ref={message === current ? area : undefined}
          label={t(`trace.${message}`)}
          bind={speech[message]}
          completes="speech"
          autoFocus={message === current}
          onFocus={() => setCurrent(message)}
        />
      ))}
      {offers.length > 0 && (
        <div className="row wrap">
          <span className="caption">{t("trace.insert")}</span>
          {offers.map((variable) => (
            <Button
              key={variable}
              size="s"
              onClick={() => insertVariable(area.current, speech[current], variable)}
            >
              {variable}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
