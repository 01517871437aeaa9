import type { Strings } from "../../shared/i18n/strings";

export const problems = {
  "problems.title": { en: "Problems and hints", fr: "Problèmes et conseils" },
  "problems.none": { en: "No problems", fr: "Aucun problème" },
  "problems.review": { en: "Review", fr: "Examiner" },
  "problems.count_one": { en: "{{count}} problem", fr: "{{count}} problème" },
  "problems.count_other": { en: "{{count}} problems", fr: "{{count}} problèmes" },
  "problems.error_one": { en: "{{count}} error", fr: "{{count}} erreur" },
  "problems.error_other": { en: "{{count}} errors", fr: "{{count}} erreurs" },
  "problems.warning_one": { en: "{{count}} warning", fr: "{{count}} avertissement" },
  "problems.warning_other": { en: "{{count}} warnings", fr: "{{count}} avertissements" },
  "problems.hint_one": { en: "{{count}} hint", fr: "{{count}} conseil" },
  "problems.hint_other": { en: "{{count}} hints", fr: "{{count}} conseils" },
  "problems.script_one": { en: "{{count}} in the script", fr: "{{count}} dans le script" },
  "problems.script_other": { en: "{{count}} in the script", fr: "{{count}} dans le script" },
} as const satisfies Strings;
