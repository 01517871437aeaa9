import { CircleQuestionMark } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FunctionForm } from "../../generated/bindings";
import { Modal } from "../../shared/controls/Modal";
import { type Tone, ToneIcon } from "../../shared/controls/Notice";
import { Panes } from "../../shared/panes/Panes";
import type { Binding } from "../../shared/state/binding";
import { STAGES, StageNumber } from "../trace";
import { Snippets } from "./Snippets";
import { TicketExample } from "./TicketExample";
import "./guide.css";

const PRACTICES = ["curl", "enums", "short", "idempotency"] as const;
const TRAPS = ["https", "authorization", "errors", "emptyUrl"] as const;

export function Guide({
  form,
  onClose,
}: {
  form: Binding<FunctionForm>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();

  const advice = (tone: Tone, topics: typeof PRACTICES | typeof TRAPS): ReactNode => (
    <ul className="guide-list">
      {topics.map((topic) => (
        <li key={topic}>
          <ToneIcon tone={tone} />
          <p>
            <b>{t(`guide.${topic}`)}</b> {t(`guide.${topic}.text`)}
          </p>
        </li>
      ))}
    </ul>
  );

  return (
    <Modal
      size="large"
      icon={CircleQuestionMark}
      title={t("guide.title")}
      subtitle={t("function.title")}
      onClose={onClose}
    >
      <Panes name="guide">
        <article className="pane-body stack">
          <h3>{t("guide.roundTrip")}</h3>
          <ol className="guide-list">
            {STAGES.map((stage) => (
              <li key={stage}>
                <StageNumber stage={stage} />
                <p>{t(`guide.${stage}`)}</p>
              </li>
            ))}
          </ol>
          <TicketExample form={form} onLoaded={onClose} />
          <h3>{t("guide.practice")}</h3>
          {advice("ok", PRACTICES)}
          <h3>{t("guide.traps")}</h3>
          {advice("warning", TRAPS)}
        </article>
        <Snippets form={form.value} />
      </Panes>
    </Modal>
  );
}
