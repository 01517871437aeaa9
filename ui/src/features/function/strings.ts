import type { Strings } from "../../shared/i18n/strings";

export const functionTool = {
  "function.title": { en: "Function tool", fr: "Outil Function" },
  "function.nameHint": {
    en: "The model calls the tool by this name",
    fr: "Le modèle appelle l’outil par ce nom",
  },
  "function.descriptionHint": {
    en: "Tell the model when to use it",
    fr: "Dites au modèle quand s’en servir",
  },
  "function.endpoint": { en: "Endpoint URL", fr: "URL d’endpoint" },
  "function.template": { en: "Template", fr: "Modèle de texte" },
  "function.templateHint": {
    en: "{{syntax}} is replaced by its value",
    fr: "{{syntax}} est remplacé par sa valeur",
  },
  "function.templateOnly": {
    en: "With no URL the tool is in template-only mode: nothing is sent, and the model gets this text. It is meant for prototypes.",
    fr: "Sans URL, l’outil est en mode « template-only » : rien n’est envoyé et le modèle reçoit ce texte. Ce mode est réservé aux prototypes.",
  },
  "function.schema": { en: "Parameters JSON Schema", fr: "JSON Schema des paramètres" },
  "function.schemaJson": { en: "Schema as JSON", fr: "Schéma en JSON" },
  "function.schemaView": { en: "View of the parameters", fr: "Affichage des paramètres" },
  "function.valid": { en: "Valid", fr: "Valide" },
  "function.customType": { en: "see JSON", fr: "voir JSON" },
  "function.credentialHint": {
    en: "Optional, sent as a bearer token",
    fr: "Facultatif, envoyé comme jeton Bearer",
  },
  "function.noCredential": { en: "None", fr: "Aucun" },
} as const satisfies Strings;
