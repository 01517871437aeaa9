import type { Strings } from "../i18n/strings";

export const editor = {
  "editor.refused": { en: "That did not work", fr: "L’opération a échoué" },
  "editor.unsaved": { en: "Unsaved changes", fr: "Modifications non enregistrées" },
  "editor.discardTitle": { en: "Discard your changes?", fr: "Abandonner vos modifications ?" },
  "editor.discardText": {
    en: "What you changed here has not been saved.",
    fr: "Ce que vous avez modifié ici n’a pas été enregistré.",
  },
  "editor.quitText": {
    en: "Edits to tools, agents and environments are kept as a draft, and offered again next time.",
    fr: "Les modifications des outils, agents et environnements sont gardées en brouillon, et reproposées la prochaine fois.",
  },
  "editor.discard": { en: "Discard", fr: "Abandonner" },
  "editor.keepEditing": { en: "Keep editing", fr: "Continuer à modifier" },
  "editor.live": { en: "Live", fr: "En direct" },
  "editor.liveOn": { en: "Live on {{environment}}", fr: "En direct sur {{environment}}" },
  "editor.fields": { en: "Fields", fr: "Champs" },
  "editor.id": { en: "ID", fr: "ID" },
  "editor.idHint": { en: "Follows the name if left empty", fr: "Suit le nom s’il reste vide" },
  "editor.headers": { en: "Extra headers", fr: "Headers supplémentaires" },
  "editor.header": { en: "Header", fr: "En-tête" },
  "editor.timeout": { en: "Timeout", fr: "Timeout" },
  "editor.timeoutHint": { en: "30 seconds if left empty", fr: "30 secondes s’il reste vide" },
  "editor.timeoutInherited": {
    en: "The service’s if left empty",
    fr: "Celui du service s’il reste vide",
  },
  "editor.seconds": { en: "seconds", fr: "secondes" },
  "editor.parameter": { en: "Parameter {{number}}", fr: "Paramètre {{number}}" },
  "editor.parameterHint": {
    en: "What the model should put here",
    fr: "Ce que le modèle doit y mettre",
  },
  "editor.addParameter": { en: "Add parameter", fr: "Ajouter un paramètre" },
  "editor.noParameters": {
    en: "None yet. Add one for each value that the model must fill in.",
    fr: "Aucun pour l’instant. Ajoutez-en un pour chaque valeur que le modèle doit fournir.",
  },
  "editor.type": { en: "Type", fr: "Type" },
  "editor.required": { en: "Required", fr: "Obligatoire" },
  "editor.choices": { en: "Values", fr: "Valeurs" },
  "editor.quitTitle": { en: "Quit without saving?", fr: "Quitter sans enregistrer ?" },
} as const satisfies Strings;
