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
import { type Binding, useBinding } from "../../shared/state/binding";
import { SpeechEditor } from "../trace";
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
  const further = [
    ...form.sayWhen.map(({ say, when }, at) => ({
      field: `sayWhen.${at}.say`,
      text: say,
      label: `${t("conditions.case", { number: at + 1 })} · ${plain(when.name.split(".").pop() ?? "")} ${when.value}`,
    })),
    { field: "sayWhileWaiting", text: form.sayWhileWaiting, label: t("conditions.waiting") },
  ].filter(({ text }) => text !== "");
  const stored: Record<string, string> = {
    say: form.say,
    sayOnFailure: form.sayOnFailure,
    ...Object.fromEntries(further.map(({ field, text }) => [field, text])),
  };
  const { show, read } = placeholders(offers, plain, Object.values(stored));
  const texts = useBinding(
    Object.fromEntries(Object.entries(stored).map(([field, text]) => [field, show(text)])),
  );
  const at = (field: string): Binding<string> => texts.at(field);
  const changed = Object.entries(texts.value)
    .map(([field, text]) => [field, read(text)] as const)
    .filter(([field, text]) => text !== stored[field]);
  const unsaved = changed.length > 0;

  return (
    <Prompt
      unsaved={unsaved}
      title={t("responses.reword")}
      action={t("common.save")}
      run={() =>
        call("save_messages", { tool, texts: Object.fromEntries(changed) }).then(adoptOverview)
      }
      onClose={onClose}
    >
      <UnsavedMark dirty={unsaved} />
      <SpeechEditor
        speech={{ at }}
        further={further.map(({ field, label }) => ({ label, bind: at(field) }))}
        offers={offers.map((name) => ({ label: plain(name), text: show(`{{${name}}}`) }))}
        failed={failed}
        rows={3}
      />
      {offers.length > 0 && <p className="caption">{t("responses.rewordHint")}</p>}
    </Prompt>
  );
}
