import type { Strings } from "../../shared/i18n/strings";

export const tools = {
  "tools.title": { en: "Tools", fr: "Outils" },
  "tools.new": { en: "New", fr: "Nouveau" },
  "tools.actionIn": { en: "Action in {{name}}", fr: "Action dans {{name}}" },
  "tools.functions": { en: "Function tools", fr: "Outils Function" },
  "tools.functions.hint": {
    en: "One endpoint each, called with the model’s arguments",
    fr: "Une adresse chacun, qui reçoit les arguments du modèle",
  },
  "tools.functions.new": { en: "New function", fr: "Nouvelle fonction" },
  "tools.functions.empty": { en: "No Function tool yet", fr: "Pas encore d’outil Function" },
  "tools.functions.emptyText": {
    en: "Choose this when you write the endpoint yourself: the model’s arguments are posted to it as JSON. In the editor, How to use loads a worked example.",
    fr: "À choisir quand vous écrivez vous-même le service : les arguments du modèle lui sont envoyés en JSON. Dans l’éditeur, « Comment l’utiliser » charge un exemple complet.",
  },
  "tools.functions.first": { en: "Create a Function tool", fr: "Créer un outil Function" },
  "tools.services": { en: "Web Services", fr: "Web Services" },
  "tools.services.hint": {
    en: "A shared address and sign-in, with several actions",
    fr: "Une adresse et une authentification communes à plusieurs actions",
  },
  "tools.services.new": { en: "New web service", fr: "Nouveau web service" },
  "tools.services.empty": { en: "No Web Service yet", fr: "Pas encore de Web Service" },
  "tools.services.emptyText": {
    en: "Choose this for a REST API that already exists. Give its address and sign-in once, then add an action for each thing that the agent may do.",
    fr: "À choisir pour une API REST qui existe déjà. Indiquez une fois son adresse et son authentification, puis ajoutez une action pour chaque chose que l’agent peut faire.",
  },
  "tools.services.first": { en: "Connect an API", fr: "Connecter une API" },
  "tools.services.import": {
    en: "Import OpenAPI, Postman or curl",
    fr: "Importer OpenAPI, Postman ou curl",
  },
  "tools.noActions": {
    en: "The agent can call nothing here until there is an action.",
    fr: "Sans action, l’agent ne peut rien appeler ici.",
  },
  "tools.request": { en: "Request", fr: "Requête" },
  "tools.problems": { en: "Problems", fr: "Problèmes" },
  "tools.lastResult": { en: "Last result", fr: "Dernier résultat" },
  "tools.latency": { en: "Latency", fr: "Latence" },
  "tools.templateOnly": { en: "Template only", fr: "Modèle de texte seul" },
  "tools.failed": { en: "Last test failed", fr: "Test en échec" },
  "tools.slow": { en: "Slow answer", fr: "Réponse lente" },
  "tools.unguarded": { en: "Sends without asking", fr: "Envoie sans accord" },
  "tools.deleteTool": {
    en: "It will be removed from the project file. You can undo this.",
    fr: "Cet outil sera retiré du fichier du projet. Vous pourrez annuler.",
  },
  "tools.usedBy": { en: "It is used by: {{users}}.", fr: "Il sert encore à : {{users}}." },
  "tools.deleteService": {
    en: "The service and all of its actions will be removed from the project file. You can undo this.",
    fr: "Le service et toutes ses actions seront retirés du fichier du projet. Vous pourrez annuler.",
  },
  "tools.testAll": { en: "Test all", fr: "Tout tester" },
  "tools.show": { en: "Go to Tools", fr: "Aller aux outils" },
} as const satisfies Strings;
