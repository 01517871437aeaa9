import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LeakFix, LeakView, ModelPane } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Notice } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { Quotation } from "../voice";
import { useLeakCause } from "./useLeakCause";
import "./leaks.css";

/** The text that the model gets, with the hidden value marked in it. */
export function LeakQuote({ leak: { quote, fix } }: { leak: LeakView }): ReactNode {
  const { t } = useTranslation();
  const plain = usePlainName();
  if (quote.length === 0) return null;
  return (
    <p className="leak-quote">
      {fix && <span className="soft">{t("trace.label", { label: plain(fix.field) })}</span>}{" "}
      <Quotation segments={quote} />
    </p>
  );
}

export function LeakRemedy({ fix, onHide }: { fix: LeakFix; onHide: () => void }): ReactNode {
  const { t } = useTranslation();
  const plain = usePlainName();
  return (
    <Button size="m" variant="primary" className="long" icon={EyeOff} onClick={onHide}>
      {t("leaks.hide", { field: plain(fix.field) })}
    </Button>
  );
}

interface Props {
  model: ModelPane;
  /** Absent while the mapping cannot be changed. */
  onHide?: (fix: LeakFix) => void;
}

/** What leaks of one tool call: in its own answer, or later on. */
export function LeakNotices({ model: { leaks, leaksElsewhere }, onHide }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const cause = useLeakCause();
  const plain = usePlainName();
  return (
    <>
      {leaks.map((leak, index) => {
        const { variable, message, fix } = leak;
        return (
          <Notice key={index} tone="error">
            <p>
              <b>{t("leaks.title", { name: plain(variable) })}</b>
              {` · ${onHide ? cause(leak) : say(message)}`}
            </p>
            <LeakQuote leak={leak} />
            {fix && onHide && (
              <div>
                <LeakRemedy fix={fix} onHide={() => onHide(fix)} />
              </div>
            )}
          </Notice>
        );
      })}
      {leaksElsewhere.map((variable) => (
        <Notice key={variable} tone="error">
          <p>
            <b>{t("leaks.title", { name: plain(variable) })}</b>
            {` · ${t("leaks.elsewhere")}`}
          </p>
        </Notice>
      ))}
    </>
  );
}
