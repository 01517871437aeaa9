import type { Strings } from "../../shared/i18n/strings";

export const testPane = {
  "test.title": { en: "Test", fr: "Test" },
  "test.send": { en: "Send", fr: "Envoyer" },
  "test.cancel": { en: "Cancel the call", fr: "Annuler l’appel" },
  "test.view": { en: "View of the arguments", fr: "Affichage des arguments" },
  "test.skipValidation": { en: "Skip validation", fr: "Sans validation" },
} as const satisfies Strings;
