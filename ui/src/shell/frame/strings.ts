import type { Strings } from "../../shared/i18n/strings";

export const shell = {
  "shell.screens": { en: "Screens", fr: "Écrans" },
  "shell.projectMenu": { en: "Project: {{name}}", fr: "Projet : {{name}}" },
  "shell.closeProject": { en: "Close project", fr: "Fermer le projet" },
  "shell.readAgain": { en: "Read the file again", fr: "Relire le fichier" },
  "shell.unreadable": {
    en: "The project file cannot be read, so you see its last good state.",
    fr: "Le fichier du projet est illisible : vous voyez son dernier état lisible.",
  },
} as const satisfies Strings;
