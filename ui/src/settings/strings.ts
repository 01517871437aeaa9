import type { Strings } from "../i18n/strings";

export const settings = {
  "settings.title": { en: "Settings", fr: "Réglages" },
  "settings.interface": { en: "Interface", fr: "Interface" },
  "settings.locale": { en: "Interface language", fr: "Langue de l’interface" },
  "settings.theme": { en: "Theme", fr: "Thème" },
  "settings.theme.system": { en: "Same as the system", fr: "Comme le système" },
  "settings.theme.light": { en: "Light", fr: "Clair" },
  "settings.theme.dark": { en: "Dark", fr: "Sombre" },
  "settings.project": { en: "Project", fr: "Projet" },
  "settings.projectName": { en: "Project name", fr: "Nom du projet" },
  "settings.language": { en: "Callers’ language", fr: "Langue des appelants" },
  "settings.languageHint": {
    en: "The one spoken on the phone",
    fr: "Celle qui est parlée au téléphone",
  },
  "settings.language.en": { en: "English", fr: "Anglais" },
  "settings.language.fr": { en: "French", fr: "Français" },
  "settings.language.es": { en: "Spanish", fr: "Espagnol" },
  "settings.saved": { en: "Saved", fr: "Enregistré" },
} as const satisfies Strings;
