import { useTranslation } from "react-i18next";
import type { CheckId, CheckKind, CheckView, Test } from "../../generated/bindings";
import { useFormat } from "../../shared/i18n/useFormat";
import { usePlainMessage } from "../../shared/i18n/useMessage";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { useLeakCause } from "../leaks";
import { OUTCOMES, TYPES } from "./kinds";

interface CheckWording {
  /** What it looks at. */
  name: (id: CheckId) => string;
  /** What went wrong. */
  fault: (check: CheckView) => string;
  cause: (check: CheckView) => string | null;
  /** Its step, and its tool or node. */
  place: (step: number, subject: string | null) => string;
  /** A value that happened. Null when it is the user's own text, which needs no wording. */
  value: (kind: CheckKind, text: string) => string | null;
  /** The same for a value that is expected. */
  expectation: (kind: CheckKind, test: Test, text: string) => string | null;
}

export function useCheckWording(): CheckWording {
  const { t } = useTranslation();
  const say = usePlainMessage();
  const leakCause = useLeakCause();
  const plain = usePlainName();
  const format = useFormat();

  function nameIn({ kind, name }: CheckId): string {
    if (name === null) return "";
    if (kind === "header" || kind === "modelLacks") return name;
    // A mapping goes by its path, and people know it by the last key of that.
    return plain((kind === "mapping" && name.match(/[\p{L}_][\p{L}\d_-]*/gu)?.at(-1)) || name);
  }

  function value(kind: CheckKind, text: string): string | null {
    if (kind === "maxDurationMs" && /^\d+$/.test(text)) return format.milliseconds(Number(text));
    const outcome = OUTCOMES.find((outcome) => kind === "outcome" && outcome === text);
    return outcome ? t(`trace.outcome.${outcome}`) : null;
  }

  return {
    name: (id) =>
      id.kind === "modelLacks" && !id.name
        ? t("checks.name.anyText")
        : t(`checks.name.${id.kind}`, { name: nameIn(id) }),
    fault({ id, leak, cause }) {
      if (cause?.code === "nothing_checked") return t("checks.fault.none");
      return id.kind === "leak"
        ? t("leaks.title", { name: leak ? plain(leak.variable) : nameIn(id) })
        : t(`checks.fault.${id.kind}`, { name: nameIn(id) });
    },
    cause({ leak, cause }) {
      if (leak) return leakCause(leak);
      // The engine's words, which name a path, stand among the step's warnings.
      return cause?.code === "hidden_row_missed" ? t("checks.cause.renamed") : cause && say(cause);
    },
    place: (step, subject) =>
      [step === 0 ? t("checks.start") : t("checks.step", { step }), subject]
        .filter(Boolean)
        .join(" · "),
    value,
    expectation(kind, test, text) {
      if (kind === "maxDurationMs") return t("checks.atMost", { text: value(kind, text) ?? text });
      if (test === "equals") return value(kind, text);
      if (test !== "type") return t(`checks.expects.${test}`, { text });
      const type = TYPES.find((type) => type === text);
      return type ? t(`checks.type.${type}`) : text;
    },
  };
}
