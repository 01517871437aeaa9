import type { Strings } from "../../shared/i18n/strings";

export const testPane = {
  "test.title": { en: "Test", fr: "Test" },
  "test.send": { en: "Send", fr: "Envoyer" },
  "test.cancel": { en: "Cancel the call", fr: "Annuler la requête" },
  "test.view": { en: "View of the arguments", fr: "Affichage des arguments" },
  "test.skipValidation": { en: "Skip validation", fr: "Sans validation" },
  "test.changedSince": {
    en: "The request has changed since this test.",
    fr: "La requête a changé depuis ce test.",
  },
  "test.sendAgain": { en: "Send again", fr: "Renvoyer" },
} as const satisfies Strings;
