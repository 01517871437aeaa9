import type { Strings } from "../../shared/i18n/strings";

export const toolArguments = {
  "test.arguments": { en: "Arguments", fr: "Arguments" },
  "test.json": { en: "Arguments as JSON", fr: "Arguments en JSON" },
  "test.optional": { en: "optional", fr: "facultatif" },
  "test.absent": { en: "Not given", fr: "Non fourni" },
  "test.asJson": { en: "as JSON", fr: "en JSON" },
  "test.unknown": { en: "not a parameter", fr: "hors paramètres" },
  "test.blanks": { en: "Empty values of {{name}}", fr: "Valeurs vides de {{name}}" },
  "test.emptyText": { en: "Send an empty text", fr: "Envoyer un texte vide" },
  "test.null": { en: "Send null", fr: "Envoyer null" },
  "test.true": { en: "Yes", fr: "Oui" },
  "test.false": { en: "No", fr: "Non" },
  "test.earlier": { en: "from an earlier call", fr: "déjà obtenue" },
  "test.callerSaid": { en: "Caller said", fr: "L’appelant a dit" },
  "test.callerSaidHint": {
    en: "Their own words, giving {{names}}",
    fr: "Ses propres mots, qui donnent {{names}}",
  },
  "test.agentAsked": { en: "Agent asked", fr: "L’agent a demandé" },
  "test.agentAskedHint": {
    en: "A yes or no counts only after a question",
    fr: "Un oui ou un non ne compte qu’après une question",
  },
  "test.setArguments": { en: "Set the arguments", fr: "Définir les arguments" },
  "test.noArguments": {
    en: "This tool takes no arguments.",
    fr: "Cet outil ne prend aucun argument.",
  },
  "test.guarded": { en: "must come from the caller", fr: "doit venir de l’appelant" },
  "test.now": { en: "Date and time", fr: "Date et heure" },
  "test.nowHint": { en: "now if left empty", fr: "maintenant si vide" },
  "test.callerNumber": { en: "Caller’s number", fr: "Numéro de l’appelant" },
  "test.known": { en: "Known values of {{name}}", fr: "Valeurs connues de {{name}}" },
} as const satisfies Strings;
