import type { Strings } from "../../shared/i18n/strings";

export const mapping = {
  "mapping.keep": { en: "Keep full response", fr: "Conserver la réponse complète" },
  "mapping.keepOn": {
    en: "On: the model gets the whole answer",
    fr: "Activé : le modèle reçoit toute la réponse",
  },
  "mapping.keepOff": {
    en: "Off: the model gets only the values mapped below",
    fr: "Désactivé : le modèle ne reçoit que les valeurs extraites",
  },
  "mapping.output": { en: "Output variable", fr: "Variable de sortie" },
  "mapping.outputHint": { en: "Holds the whole answer", fr: "Contient toute la réponse" },
  "mapping.title": { en: "Response mapping", fr: "Mapping de réponse" },
  "mapping.hint": {
    en: "Click a field of the answer to map it",
    fr: "Cliquez sur un champ de la réponse",
  },
  "mapping.add": { en: "Add mapping", fr: "Ajouter un mapping" },
  "mapping.empty": {
    en: "Send a test, then click a value in the answer to copy it into a variable, or an array to make a list.",
    fr: "Envoyez un test, puis cliquez sur une valeur de la réponse pour la copier dans une variable, ou sur un tableau pour en faire une liste.",
  },
  "mapping.numbered": { en: "Mapping {{number}}", fr: "Mapping {{number}}" },
  "mapping.variable": { en: "Variable", fr: "Variable" },
  "mapping.hide": { en: "Hide from model", fr: "Masquer au modèle" },
  "mapping.list": { en: "List of items", fr: "Liste d’éléments" },
  "mapping.spokenOnly": {
    en: "for spoken messages only",
    fr: "pour les messages parlés seulement",
  },
  "mapping.notFound": {
    en: "Not found in the last answer",
    fr: "Introuvable dans la dernière réponse",
  },
  "mapping.missing": { en: "Not found", fr: "Introuvable" },
  "mapping.firstItem": { en: "Value in the first item", fr: "Valeur du premier élément" },
  "mapping.itemNumbered": {
    en: "{{mapping}}, field {{number}}",
    fr: "{{mapping}}, champ {{number}}",
  },
  "mapping.itemPath": { en: "Path in the item", fr: "Chemin dans l’élément" },
  "mapping.label": { en: "Label", fr: "Libellé" },
  "mapping.addItem": { en: "Add item field", fr: "Ajouter un champ" },
  "mapping.cleanup": { en: "Clean-up", fr: "Nettoyage" },
  "mapping.cleanupByField": { en: "For each field", fr: "Par champ" },
  "mapping.cleanup.none": { en: "None", fr: "Aucun" },
  "mapping.cleanup.lowercase": { en: "lowercase", fr: "minuscules" },
  "mapping.cleanup.titleCase": { en: "Title Case", fr: "Majuscule à chaque mot" },
  "mapping.cleanup.sentenceCase": { en: "Sentence case", fr: "Majuscule en début de phrase" },
  "mapping.cleanup.trim": { en: "Trim spaces", fr: "Supprimer les espaces aux extrémités" },
  "mapping.cleanup.removeSpaces": { en: "Remove all spaces", fr: "Supprimer tous les espaces" },
  "mapping.cleanup.digitsOnly": { en: "Digits only", fr: "Chiffres uniquement" },
  "mapping.cleanup.numberFr": { en: "Number, FR", fr: "Nombre, FR" },
  "mapping.cleanup.numberEn": { en: "Number, EN", fr: "Nombre, EN" },
  "mapping.cleanup.numberEs": { en: "Number, ES", fr: "Nombre, ES" },
  "mapping.readAs": { en: "Read as", fr: "Lire comme" },
} as const satisfies Strings;
