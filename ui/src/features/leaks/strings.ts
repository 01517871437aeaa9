import type { Strings } from "../../shared/i18n/strings";

export const leaks = {
  "leaks.title": { en: "“{{name}}” leaks", fr: "Fuite de « {{name}} »" },
  "leaks.toModel": { en: "Leaks to the model", fr: "Fuite vers le modèle" },
  "leaks.count_one": { en: "{{count}} leak", fr: "{{count}} fuite" },
  "leaks.count_other": { en: "{{count}} leaks", fr: "{{count}} fuites" },
  "leaks.hide": { en: "Hide “{{field}}” from the model", fr: "Masquer « {{field}} » au modèle" },
  "leaks.elsewhere": {
    en: "This tool keeps it from the model, but another tool or a prompt gives it away. The project’s problems say where.",
    fr: "Cet outil ne donne pas cette valeur au modèle, mais un autre outil ou un prompt la lui révèle. Les problèmes du projet indiquent où.",
  },
  "leaks.inField": {
    en: "The API gives it back in “{{field}}”, which the model sees.",
    fr: "L’API renvoie cette valeur dans « {{field}} », que le modèle voit.",
  },
} as const satisfies Strings;
