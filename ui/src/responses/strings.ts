import type { Strings } from "../i18n/strings";

export const responses = {
  "responses.title": { en: "Saved responses", fr: "Réponses enregistrées" },
  "responses.one": { en: "Saved response", fr: "Réponse enregistrée" },
  "responses.hint": { en: "They stand in for the API", fr: "Elles remplacent l’API" },
  "responses.mode": { en: "Where answers come from", fr: "Origine des réponses" },
  "responses.save": { en: "Save response", fr: "Enregistrer la réponse" },
  "responses.saveText": {
    en: "It goes into the project file when you save the tool. Check that it holds no real caller’s details.",
    fr: "Elle ira dans le fichier du projet quand vous enregistrerez l’outil. Vérifiez qu’elle ne contient pas les données d’un vrai appelant.",
  },
  "responses.keep": { en: "Add", fr: "Ajouter" },
  "responses.taken": {
    en: "A saved response has this name already, and will be replaced.",
    fr: "Une réponse enregistrée porte déjà ce nom, et sera remplacée.",
  },
  "responses.name": { en: "Response name", fr: "Nom de la réponse" },
  "responses.nameHint": {
    en: "Such as Found, Empty or Down",
    fr: "Par exemple Trouvé, Vide ou En panne",
  },
  "responses.numbered": { en: "Response {{number}}", fr: "Réponse {{number}}" },
  "responses.add": { en: "Write a response", fr: "Écrire une réponse" },
  "responses.status": { en: "Status", fr: "Statut" },
  "responses.contentType": { en: "Content type", fr: "Type de contenu" },
  "responses.body": { en: "Response body", fr: "Corps de la réponse" },
  "responses.delay": { en: "Delay", fr: "Délai" },
  "responses.timeout": { en: "Never answers", fr: "Ne répond jamais" },
  "responses.timeoutHint": {
    en: "The call runs into its timeout",
    fr: "L’appel attend jusqu’au timeout",
  },
  "responses.timedOut": { en: "No answer", fr: "Sans réponse" },
  "responses.when": { en: "Arguments that select it", fr: "Arguments qui la sélectionnent" },
  "responses.whenNone": { en: "None in particular", fr: "Aucun en particulier" },
  "responses.byArguments": { en: "Selected by the arguments", fr: "Choisie selon les arguments" },
  "responses.noneToPick": {
    en: "This tool has no saved response yet.",
    fr: "Cet outil n’a pas encore de réponse enregistrée.",
  },
  "responses.answered": { en: "Saved response “{{name}}”", fr: "Réponse enregistrée « {{name}} »" },
  "responses.compare": { en: "Compare and listen", fr: "Comparer et écouter" },
  "responses.heard": { en: "What callers hear", fr: "Ce qu’entend l’appelant" },
  "responses.view": {
    en: "View of what the model gets",
    fr: "Affichage de ce que reçoit le modèle",
  },
  "responses.view.plain": { en: "Plain words", fr: "En clair" },
  "responses.view.exact": { en: "Exact text", fr: "Texte exact" },
  "responses.editTool": { en: "Edit the tool", fr: "Modifier l’outil" },
  "responses.empty": { en: "No saved response yet", fr: "Pas encore de réponse enregistrée" },
  "responses.emptyText": {
    en: "In the tool’s editor, send a test and press Save response, or write one for each case: found, empty, refused, down.",
    fr: "Dans l’éditeur de l’outil, envoyez un test puis cliquez sur « Enregistrer la réponse », ou écrivez-en une par cas : trouvé, vide, refusé, en panne.",
  },
} as const satisfies Strings;
