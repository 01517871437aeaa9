import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Fact, Message, ModelPane } from "../../generated/bindings";
import { usePlainMessage } from "../../shared/i18n/useMessage";
import { usePlainName } from "../../shared/i18n/usePlainName";

/** Values in plain words, for people who do not read JSON. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const { t } = useTranslation();
  const plain = usePlainName();
  return (
    <ul className="facts">
      {facts.map(({ label, lines }, index) => (
        <li key={index}>
          {label && <span className="faint">{t("trace.label", { label: plain(label) })}</span>}{" "}
          <Lines lines={lines} />
        </li>
      ))}
    </ul>
  );
}

/** One line as it is, and several as a list. */
export function Lines(props: { lines: string[] }): ReactNode {
  const { t } = useTranslation();
  const lines = props.lines.map((line) =>
    line.replaceAll(": ", `${t("trace.label", { label: "" })} `),
  );
  if (lines.length <= 1) return lines[0] || t("common.emptyBody");
  return (
    <ul className="lines">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

/** What the model gets, in plain words. */
export function PlainModel({ model, causes }: { model: ModelPane; causes: Message[] }): ReactNode {
  const { t } = useTranslation();
  const say = usePlainMessage();
  if (model.basis === "error") {
    return <p className="facts">{[t("trace.toldOfFailure"), ...causes.map(say)].join("\n")}</p>;
  }
  if (model.basis === "empty" || model.facts.length === 0) {
    return <p className="facts">{t("trace.basis.empty")}</p>;
  }
  return <Facts facts={model.facts} />;
}
