import { useTranslation } from "react-i18next";
import type { Check, Outcome } from "../../generated/bindings";
import { useFormat } from "../../shared/i18n/useFormat";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";

const OUTCOMES: Outcome[] = ["ok", "failed", "invalid", "blocked"];

interface Wording {
  title: string;
  expected: string;
  actual: string;
}

/** Puts a check into words for people. Only the sides of a `model` check stay JSON. */
export function useCheckWording(check: Check): Wording {
  const { t } = useTranslation();
  const plain = usePlainName();
  const format = useFormat();
  const project = useProject();
  const tool = check.tool === null ? "" : (toolAt(project, check.tool)?.title ?? check.tool);
  const quoted = (text: string): string => t("common.quoted", { text });
  const worded = (title: string, side: (text: string) => string, none = ""): Wording => ({
    title,
    expected: check.expected === null ? none : side(check.expected),
    actual: check.actual === null ? none : side(check.actual),
  });

  switch (check.kind) {
    case "run":
      return worded(t("scenarios.check.run", { step: check.step }), String);
    case "outcome":
      return worded(t("scenarios.check.outcome", { tool }), (text) => {
        const outcome = OUTCOMES.find((outcome) => outcome === text);
        return outcome ? t(`trace.outcome.${outcome}`) : text;
      });
    case "variable":
      return worded(
        t("scenarios.check.variable", { name: plain(check.name ?? "") }),
        quoted,
        t("scenarios.unset"),
      );
    case "model":
      return worded(t("scenarios.check.model"), String);
    case "spoken":
      return worded(t("scenarios.check.spoken"), quoted, t("scenarios.silent"));
    case "modelLacks":
      return {
        title: t("scenarios.check.modelLacks", { text: check.expected ?? "" }),
        expected: t("scenarios.unseen"),
        actual: t(check.passed ? "scenarios.unseen" : "scenarios.seen"),
      };
    case "maxDurationMs": {
      const duration = (text: string): string => format.milliseconds(Number(text));
      const sides = worded(t("scenarios.check.silence"), duration, t("trace.nothingSent"));
      return { ...sides, expected: t("scenarios.atMost", { duration: sides.expected }) };
    }
  }
}
