import type { Strings } from "../../shared/i18n/strings";

export const welcome = {
  "welcome.tagline": {
    en: "Design and test the HTTP tools of your phone agents.",
    fr: "Concevez et testez les outils HTTP de vos agents téléphoniques.",
  },
  "welcome.exampleTitle": {
    en: "Start with a repair shop",
    fr: "Commencez par un atelier de réparation",
  },
  "welcome.exampleText": {
    en: "The example’s API is built in, so you need no account and no network. Open a tool, press Send, and see one call in four ways.",
    fr: "L’API de l’exemple est intégrée : ni compte ni réseau. Ouvrez un outil, cliquez sur Envoyer et voyez un même appel sous quatre angles.",
  },
  "welcome.request": { en: "What leaves the platform", fr: "Ce qui part de la plateforme" },
  "welcome.answer": {
    en: "What comes back, and how fast",
    fr: "Ce qui revient, et en combien de temps",
  },
  "welcome.model": {
    en: "What is left after mapping and hiding",
    fr: "Ce qui reste après mapping et masquage",
  },
  "welcome.voice": {
    en: "The sentence, and the silence before it",
    fr: "La phrase, et le silence qui la précède",
  },
  "welcome.example": { en: "Open the example", fr: "Ouvrir l’exemple" },
  "welcome.otherExample": { en: "Open it in French", fr: "L’ouvrir en anglais" },
  "welcome.create": { en: "New project", fr: "Nouveau projet" },
  "welcome.createAction": { en: "Create", fr: "Créer" },
  "welcome.open": { en: "Open a project", fr: "Ouvrir un projet" },
  "welcome.openAction": { en: "Open", fr: "Ouvrir" },
  "welcome.folder": { en: "Folder", fr: "Dossier" },
  "welcome.file": { en: "Project file", fr: "Fichier du projet" },
  "welcome.oneFile": {
    en: "A project is one JSON file. It holds no secret, so you can share it or keep it in Git.",
    fr: "Un projet tient dans un fichier JSON. Il ne contient aucun secret : vous pouvez le partager ou le suivre dans Git.",
  },
  "welcome.recent": { en: "Recent projects", fr: "Projets récents" },
  "welcome.missing": { en: "File not found", fr: "Fichier introuvable" },
  "welcome.forget": { en: "Remove {{name}} from the list", fr: "Retirer {{name}} de la liste" },
  "welcome.clinic": { en: "Or a clinic’s booking line", fr: "Ou la ligne d’une clinique" },
} as const satisfies Strings;
