import type { Strings } from "../../shared/i18n/strings";

export const personal = {
  "personal.title": { en: "Personal values", fr: "Données personnelles" },
  "personal.tally_one": {
    en: "{{count}} of {{total}} replaced",
    fr: "{{count}} remplacée sur {{total}}",
  },
  "personal.tally_other": {
    en: "{{count}} of {{total}} replaced",
    fr: "{{count}} remplacées sur {{total}}",
  },
  "personal.text": {
    en: "The project file gets an invented value of the same shape for each one. Untick those that may be saved as they are.",
    fr: "Dans le fichier du projet, chacune est remplacée par une valeur inventée de même forme. Décochez celles qui peuvent rester telles quelles.",
  },
  "personal.kind": { en: "Kind", fr: "Nature" },
  "personal.real": { en: "Real value", fr: "Valeur réelle" },
  "personal.saved": { en: "Saved as", fr: "Valeur enregistrée" },
  "personal.kept": { en: "The real value", fr: "La valeur réelle" },
  "personal.never": { en: "Never saved", fr: "Jamais enregistré" },
  "personal.kind.secret": { en: "Secret", fr: "Secret" },
  "personal.kind.name": { en: "Name", fr: "Nom" },
  "personal.kind.phone": { en: "Phone number", fr: "Téléphone" },
  "personal.kind.email": { en: "E-mail address", fr: "Adresse e-mail" },
  "personal.kind.birthDate": { en: "Date of birth", fr: "Date de naissance" },
  "personal.kind.address": { en: "Postal address", fr: "Adresse postale" },
  "personal.kind.hidden": { en: "Hidden from the model", fr: "Masqué au modèle" },
  "personal.kind.guarded": { en: "Given by the caller", fr: "Donné par l’appelant" },
} as const satisfies Strings;
