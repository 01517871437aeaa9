import type { Strings } from "../../shared/i18n/strings";

export const conditions = {
  "conditions.subject": { en: "Looks at", fr: "Porte sur" },
  "conditions.subject.path": { en: "Field", fr: "Champ" },
  "conditions.subject.variable": { en: "Variable", fr: "Variable" },
  "conditions.subject.status": { en: "Status", fr: "Statut" },
  "conditions.subject.outcome": { en: "Outcome", fr: "Résultat" },
  "conditions.test": { en: "Test", fr: "Test" },
  "conditions.test.equals": { en: "equals", fr: "vaut" },
  "conditions.test.empty": { en: "is empty", fr: "est vide" },
  "conditions.test.present": { en: "is not empty", fr: "n’est pas vide" },
  "conditions.cases": { en: "A sentence for each case", fr: "Une phrase par cas" },
  "conditions.casesText": {
    en: "The first case that holds is spoken, in place of the usual message.",
    fr: "Le premier cas qui s’applique est dit, à la place du message habituel.",
  },
  "conditions.addCase": { en: "Add a case", fr: "Ajouter un cas" },
  "conditions.case": { en: "Case {{number}}", fr: "Cas {{number}}" },
  "conditions.sentence": { en: "Sentence", fr: "Phrase" },
  "conditions.waiting": { en: "While waiting", fr: "Pendant l’attente" },
  "conditions.waitingHint": { en: "When the answer is slow", fr: "Quand la réponse tarde" },
} as const satisfies Strings;
