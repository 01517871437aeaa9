import type { Strings } from "../i18n/strings";

export const exporting = {
  "export.title": { en: "Export", fr: "Exporter" },
  "export.target": {
    en: "For the platform’s dashboard. No secret is included.",
    fr: "Pour le dashboard de la plateforme. Aucun secret n’y figure.",
  },
  "export.targetWith": {
    en: "For the platform’s dashboard, with the values of {{environment}}. No secret is included.",
    fr: "Pour le dashboard de la plateforme, avec les valeurs de {{environment}}. Aucun secret n’y figure.",
  },
  "export.tickAll": { en: "Tick all", fr: "Tout cocher" },
  "export.untickAll": { en: "Untick all", fr: "Tout décocher" },
  "export.nothing": {
    en: "Nothing to export until a tool is ticked.",
    fr: "Rien à exporter tant qu’aucun outil n’est coché.",
  },
  "export.refused": {
    en: "These errors stop the export. Click one to correct it, or untick its tool.",
    fr: "Ces erreurs empêchent l’export. Cliquez sur l’une d’elles pour la corriger, ou décochez son outil.",
  },
  "export.file": { en: "File to preview", fr: "Fichier à prévisualiser" },
  "export.files_one": { en: "{{count}} file", fr: "{{count}} fichier" },
  "export.files_other": { en: "{{count}} files", fr: "{{count}} fichiers" },
  "export.sheet": { en: "Entry sheet", fr: "Fiche de saisie" },
  "export.write": { en: "Write the files", fr: "Écrire les fichiers" },
  "export.written_one": {
    en: "{{count}} file written to {{folder}}",
    fr: "{{count}} fichier écrit dans {{folder}}",
  },
  "export.written_other": {
    en: "{{count}} files written to {{folder}}",
    fr: "{{count}} fichiers écrits dans {{folder}}",
  },
} as const satisfies Strings;
