import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Draft } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Loaded } from "../../shared/controls/Loaded";
import { Prompt } from "../../shared/controls/Prompt";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { UnsavedMark } from "../../shared/navigation/unsavedForms";
import { adoptOverview } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { type MessageName, SpeechEditor } from "../trace";
import { placeholders } from "./placeholders";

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

  function changed(message: MessageName): string | null {
    const text = read(texts.value[message]);
    return text === form[message] ? null : text;
  }

  const unsaved = changed("say") !== null || changed("sayOnFailure") !== null;

  return (
    <Prompt
      unsaved={unsaved}
      title={t("responses.reword")}
      action={t("common.save")}
      run={() =>
        call("save_messages", { tool, say: changed("say"), failure: changed("sayOnFailure") }).then(
          adoptOverview,
        )
      }
      onClose={onClose}
    >
      <UnsavedMark dirty={unsaved} />
      <SpeechEditor
        speech={texts}
        offers={offers.map((name) => ({ label: plain(name), text: show(`{{${name}}}`) }))}
        failed={failed}
        rows={3}
      />
      {offers.length > 0 && <p className="caption">{t("responses.rewordHint")}</p>}
    </Prompt>
  );
}
