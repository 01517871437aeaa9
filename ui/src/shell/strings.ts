import type { Strings } from "../i18n/strings";

export const shell = {
  "shell.screens": { en: "Screens", fr: "Écrans" },
  "shell.projectMenu": { en: "Project: {{name}}", fr: "Projet : {{name}}" },
  "shell.closeProject": { en: "Close project", fr: "Fermer le projet" },
  "shell.readAgain": { en: "Read the file again", fr: "Relire le fichier" },
} as const satisfies Strings;
