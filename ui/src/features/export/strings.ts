import type { Strings } from "../../shared/i18n/strings";

export const exporting = {
  "export.title": { en: "Export", fr: "Exporter" },
  "export.target": { en: "Target", fr: "Cible" },
  "export.dashboard": { en: "The platform’s dashboard", fr: "Le tableau de bord de la plateforme" },
  "export.noSecret": { en: "No secret is included.", fr: "Aucun secret n’y figure." },
  "export.noSecretWith": {
    en: "With the values of {{environment}}. No secret is included.",
    fr: "Avec les valeurs de {{environment}}. Aucun secret n’y figure.",
  },
  "export.untried": {
    en: "No export was tried on a live platform. Test each tool there before a caller does.",
    fr: "Aucun export n’a été essayé sur une vraie plateforme. Testez-y chaque outil avant vos appelants.",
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
  "export.removed_one": {
    en: "{{count}} file that the project no longer has was removed.",
    fr: "{{count}} fichier que le projet n’a plus a été supprimé.",
  },
  "export.removed_other": {
    en: "{{count}} files that the project no longer has were removed.",
    fr: "{{count}} fichiers que le projet n’a plus ont été supprimés.",
  },
  "export.preparing": { en: "Preparing the preview…", fr: "Préparation de l’aperçu…" },
  "export.view": { en: "What to preview", fr: "Aperçu à afficher" },
  "export.view.changes": { en: "To enter", fr: "À saisir" },
  "export.view.tools": { en: "Tool by tool", fr: "Outil par outil" },
  "export.view.files": { en: "Files", fr: "Fichiers" },
  "export.fate.lost": { en: "Loses", fr: "Perd" },
  "export.fate.changed": { en: "Changes", fr: "Modifie" },
  "export.fate.toDo": { en: "To do", fr: "À faire" },
  "export.fate.kept": { en: "Keeps", fr: "Conserve" },
  "export.leftOut": { en: "Left out", fr: "Écarté" },
  "export.safeguardLost": { en: "Safeguard lost", fr: "Garde-fou perdu" },
  "export.unguardedTools_one": {
    en: "{{count}} tool loses a safeguard on this target.",
    fr: "{{count}} outil perd un garde-fou sur cette cible.",
  },
  "export.unguardedTools_other": {
    en: "{{count}} tools lose a safeguard on this target.",
    fr: "{{count}} outils perdent un garde-fou sur cette cible.",
  },
  "export.leftOutTools_one": {
    en: "{{count}} tool cannot be called from it, and is left out.",
    fr: "{{count}} outil ne peut pas y être appelé : il est écarté.",
  },
  "export.leftOutTools_other": {
    en: "{{count}} tools cannot be called from it, and are left out.",
    fr: "{{count}} outils ne peuvent pas y être appelés : ils sont écartés.",
  },
  "export.consent": { en: "I accept these losses", fr: "J’accepte ces pertes" },
  "export.marked": {
    en: "Marked as entered, in the project file.",
    fr: "Marqué comme saisi, dans le fichier du projet.",
  },
  "export.unmark": { en: "Undo", fr: "Annuler" },
  "export.changesOnly": {
    en: "Only the changes on the entry sheet",
    fr: "Limiter la fiche de saisie aux changements",
  },
  "export.change.changed": { en: "Changed", fr: "Modifié" },
  "export.unchanged": { en: "Nothing is left to enter", fr: "Il ne reste rien à saisir" },
  "export.secretsIgnored": {
    en: "Secrets are not compared. After changing one, enter it on the dashboard too.",
    fr: "Les secrets ne sont pas comparés. Si vous en changez un, saisissez-le aussi sur le tableau de bord.",
  },
  "export.mark": { en: "Mark all as entered", fr: "Tout marquer comme saisi" },
  "export.markForm": { en: "Mark “{{name}}” as entered", fr: "Marquer « {{name}} » comme saisi" },
  "export.forms_one": { en: "{{count}} form left to enter", fr: "{{count}} formulaire à saisir" },
  "export.forms_other": {
    en: "{{count}} forms left to enter",
    fr: "{{count}} formulaires à saisir",
  },
  "export.copyNext": { en: "Copy “{{name}}”", fr: "Copier « {{name}} »" },
  "export.next": { en: "Next: “{{name}}”", fr: "Suivant : « {{name}} »" },
  "export.formEntered": { en: "This form is entered", fr: "Ce formulaire est saisi" },
  "export.valueAt": {
    en: "Value {{number}} of {{total}}: {{name}}.",
    fr: "Valeur {{number}} sur {{total}} : {{name}}.",
  },
  "export.yourSecret": { en: "Your secret: {{name}}", fr: "Votre secret : {{name}}" },
  "export.before": { en: "Before: {{value}}", fr: "Avant : {{value}}" },
  "export.change.added": { en: "New", fr: "Nouveau" },
  "export.change.removed": { en: "To remove", fr: "À retirer" },
  "export.pending": {
    en: "A form stays here until you tick it.",
    fr: "Un formulaire reste ici tant que vous ne le cochez pas.",
  },
  "export.unapproved_one": {
    en: "{{count}} sentence is not approved",
    fr: "{{count}} phrase n’est pas validée",
  },
  "export.unapproved_other": {
    en: "{{count}} sentences are not approved",
    fr: "{{count}} phrases ne sont pas validées",
  },
  "export.served": { en: "Through the gateway", fr: "Par la passerelle" },
  "export.address": { en: "The gateway’s address", fr: "Adresse de la passerelle" },
  "export.addressHint": { en: "https://tools.example.com", fr: "https://outils.example.com" },
} as const satisfies Strings;
