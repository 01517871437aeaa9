import type { Strings } from "../i18n/strings";

export const drafts = {
  "drafts.offer": {
    en: "Your edits to “{{name}}” were not saved ({{time}}).",
    fr: "Vos modifications de « {{name}} » du {{time}} n’ont pas été enregistrées.",
  },
  "drafts.resume": { en: "Resume editing", fr: "Reprendre" },
  "drafts.recovered": {
    en: "Unsaved changes, recovered from {{time}}",
    fr: "Modifications non enregistrées, reprises du {{time}}",
  },
  "drafts.outdated": {
    en: "This has changed in the file meanwhile. Saving keeps both sets of changes.",
    fr: "Ceci a changé dans le fichier entre-temps. L’enregistrement réunira les deux.",
  },
  "drafts.unkept": {
    en: "These edits would not survive a crash.",
    fr: "Ces modifications ne survivraient pas à un arrêt brutal.",
  },
  "drafts.conflict": { en: "The file has changed", fr: "Le fichier a changé" },
  "drafts.conflictText": {
    en: "Another window or program, such as git, changed what you are editing. If you overwrite it, that version stays in the project’s history.",
    fr: "Une autre fenêtre ou un autre programme, comme git, a changé ce que vous modifiez. Si vous l’écrasez, cette version reste dans l’historique du projet.",
  },
  "drafts.bothChanged_one": {
    en: "You and another program, such as git, changed the same field. All other changes, yours and the file’s, are kept.",
    fr: "Vous et un autre programme, comme git, avez modifié le même champ. Tous les autres changements, les vôtres et ceux du fichier, sont conservés.",
  },
  "drafts.bothChanged_other": {
    en: "You and another program, such as git, changed the same {{count}} fields. All other changes, yours and the file’s, are kept.",
    fr: "Vous et un autre programme, comme git, avez modifié les {{count}} mêmes champs. Tous les autres changements, les vôtres et ceux du fichier, sont conservés.",
  },
  "drafts.theirs": { en: "In the file", fr: "Dans le fichier" },
  "drafts.mine": { en: "Yours", fr: "Votre version" },
  "drafts.keepTheirs": { en: "Keep the file’s", fr: "Garder celle du fichier" },
  "drafts.keepMine": { en: "Keep mine", fr: "Garder la mienne" },
  "drafts.losses": { en: "This removes something in use", fr: "Ceci retire un élément utilisé" },
  "drafts.saveAnyway": { en: "Save anyway", fr: "Enregistrer quand même" },
  "drafts.takeTheirs": { en: "Discard mine and reload", fr: "Abandonner et recharger" },
  "drafts.overwrite": { en: "Overwrite with mine", fr: "Écraser avec ma version" },
} as const satisfies Strings;
