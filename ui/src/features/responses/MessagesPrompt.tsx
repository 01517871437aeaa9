import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Draft } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Loaded } from "../../shared/controls/Loaded";
import { Prompt } from "../../shared/controls/Prompt";
import { AreaField } from "../../shared/form/Field";
import { insertAtCaret } from "../../shared/form/insertAtCaret";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { adoptOverview } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { placeholders } from "./placeholders";

const MESSAGES = ["say", "sayOnFailure"] as const;
type MessageName = (typeof MESSAGES)[number];

interface Props {
  tool: string;
  draft: Draft;
  /** Starts on the message for a failure. */
  failed: boolean;
  onClose: () => void;
}

/** Rewords what a saved tool says, for people who do not use its editor. */
export function MessagesPrompt(props: Props): ReactNode {
  const [draft] = useState(props.draft);
  const report = useEngineQuery("inspect", { draft });
  return (
    <Loaded query={report} onClose={props.onClose}>
      {({ offers }) => <Messages {...props} draft={draft} offers={offers} />}
    </Loaded>
  );
}

function Messages({
  tool,
  draft: { form },
  failed,
  offers,
  onClose,
}: Props & { offers: string[] }): ReactNode {
  const { t } = useTranslation();
  const plain = usePlainName();
  const { show, read } = placeholders(offers, plain, [form.say, form.sayOnFailure]);
  const texts = useBinding({ say: show(form.say), sayOnFailure: show(form.sayOnFailure) });
  const [current, setCurrent] = useState<MessageName>(failed ? "sayOnFailure" : "say");
  const area = useRef<HTMLTextAreaElement>(null);

  function insert(variable: string): void {
    insertAtCaret(area.current, texts.at(current), show(`{{${variable}}}`));
  }

  function changed(message: MessageName): string | null {
    const text = read(texts.value[message]);
    return text === form[message] ? null : text;
  }

  return (
    <Prompt
      title={t("responses.reword")}
      action={t("common.save")}
      run={() =>
        call("save_messages", { tool, say: changed("say"), failure: changed("sayOnFailure") }).then(
          adoptOverview,
        )
      }
      onClose={onClose}
    >
      {MESSAGES.map((message) => (
        <AreaField
          key={message}
          ref={message === current ? area : undefined}
          rows={3}
          label={t(`trace.${message}`)}
          bind={texts.at(message)}
          autoFocus={message === current}
          onFocus={() => setCurrent(message)}
        />
      ))}
      {offers.length > 0 && (
        <div className="stack tight">
          <div className="row wrap">
            <span className="caption">{t("trace.insert")}</span>
            {offers.map((variable) => (
              <Button key={variable} size="s" onClick={() => insert(variable)}>
                {plain(variable)}
              </Button>
            ))}
          </div>
          <p className="caption">{t("responses.rewordHint")}</p>
        </div>
      )}
    </Prompt>
  );
}
