import type { Strings } from "../i18n/strings";

export const shell = {
  "shell.screens": { en: "Screens", fr: "Écrans" },
  "shell.projectMenu": { en: "Project: {{name}}", fr: "Projet : {{name}}" },
  "shell.closeProject": { en: "Close project", fr: "Fermer le projet" },
  "shell.readAgain": { en: "Read the file again", fr: "Relire le fichier" },
  "shell.inKeyring": { en: "Secrets in the keyring", fr: "Secrets dans le trousseau" },
  "shell.inMemory": { en: "Secrets in memory only", fr: "Secrets en mémoire seulement" },
} as const satisfies Strings;
