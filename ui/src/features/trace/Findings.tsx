import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message, Outcome, TraceView } from "../../generated/bindings";
import { MessageNotes, Note, Notice } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";
import { Quotation } from "../voice";

/** Why a call is not ok. */
export function Causes({ outcome, causes }: { outcome: Outcome; causes: Message[] }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  if (outcome === "ok") return null;
  return (
    <Notice tone={outcome === "failed" ? "error" : "warning"}>
      <p>
        <b>{t(`trace.because.${outcome}`)}</b> {causes.map(say).join("\n")}
      </p>
    </Notice>
  );
}

/** What a call shows besides its four stages. */
export function Findings({
  trace: { warnings, evidence },
}: {
  trace: Pick<TraceView, "warnings" | "evidence">;
}): ReactNode {
  const { t } = useTranslation();
  if (warnings.length + evidence.length === 0) return null;
  return (
    <div className="findings stack tight">
      <MessageNotes tone="warning" messages={warnings} />
      {evidence.map(({ parameter, words, readAs }) => (
        <Note key={parameter} tone="ok">
          {t("trace.evidence", { parameter })} <Quotation segments={words} />
          {readAs !== null && ` ${t("trace.readAs", { value: readAs })}`}
        </Note>
      ))}
    </div>
  );
}
