import type { Strings } from "../../shared/i18n/strings";

export const environments = {
  "environments.title": { en: "Environments", fr: "Environnements" },
  "environments.none": { en: "No environment", fr: "Aucun environnement" },
  "environments.current": { en: "Environment: {{name}}", fr: "Environnement : {{name}}" },
  "environments.manage": { en: "Manage environments", fr: "Gérer les environnements" },
  "environments.help": {
    en: "An environment, such as staging or production, has its own values and its own secrets. Write {{syntax}} in a URL, a path, a header or a fixed parameter to use a value, as in {{example}}. A secret typed here becomes a credential when you save.",
    fr: "Un environnement, comme la recette ou la production, a ses propres valeurs et ses propres secrets. Écrivez {{syntax}} dans une URL, un chemin, un en-tête ou un paramètre fixe pour utiliser une valeur, par exemple {{example}}. Un secret saisi ici devient un identifiant à l’enregistrement.",
  },
  "environments.numbered": { en: "Environment {{number}}", fr: "Environnement {{number}}" },
  "environments.name": { en: "Environment name", fr: "Nom de l’environnement" },
  "environments.default": { en: "The first is the default", fr: "Le premier sert par défaut" },
  "environments.makeDefault": { en: "Make it the default", fr: "Utiliser par défaut" },
  "environments.values": { en: "Values", fr: "Valeurs" },
  "environments.variable": { en: "Variable", fr: "Variable" },
  "environments.add": { en: "Add environment", fr: "Ajouter un environnement" },
} as const satisfies Strings;
