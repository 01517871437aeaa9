import type { Strings } from "../../shared/i18n/strings";

export const agents = {
  "agents.title": { en: "Agents", fr: "Agents" },
  "agents.kind.welcome": { en: "Welcome node", fr: "Nœud Welcome" },
  "agents.kind.agent": { en: "Agent node", fr: "Nœud Agent" },
  "agents.kindHint.welcome": { en: "Every call starts here", fr: "Chaque appel commence ici" },
  "agents.kindHint.agent": { en: "One stage of the call", fr: "Une étape de l’appel" },
  "agents.nodeName": { en: "Node name", fr: "Nom du nœud" },
  "agents.tabs": { en: "Parts of the node", fr: "Parties du nœud" },
  "agents.instructions": { en: "Prompt", fr: "Prompt" },
  "agents.prompt": { en: "System prompt", fr: "Prompt système" },
  "agents.promptHint": {
    en: "Say when to call each action, and what to tell the caller if it fails.",
    fr: "Indiquez quand appeler chaque action, et quoi dire à l’appelant si elle échoue.",
  },
  "agents.transition": { en: "Transition message", fr: "Message de transition" },
  "agents.transitionHint": {
    en: "Spoken word for word when the call reaches this node.",
    fr: "Prononcé mot pour mot quand l’appel arrive à ce nœud.",
  },
  "agents.connections": { en: "Connections", fr: "Connections" },
  "agents.connectionsText": {
    en: "The model can call only what is switched on. What is on for the Welcome node holds for the whole agent.",
    fr: "Le modèle ne peut appeler que ce qui est activé. Ce qui l’est sur le nœud Welcome vaut pour tout l’agent.",
  },
  "agents.noTools": {
    en: "The project has no tool yet. Create one on the Tools screen.",
    fr: "Le projet n’a pas encore d’outil. Créez-en un sur l’écran Outils.",
  },
  "agents.gone": { en: "No longer in the project", fr: "Absents du projet" },
  "agents.startup": { en: "Start-up actions", fr: "Actions de démarrage" },
  "agents.startupText": {
    en: "They run once as the call begins, to fill variables.",
    fr: "Elles s’exécutent une fois au début de l’appel, pour remplir des variables.",
  },
  "agents.addStartup": { en: "Add a start-up action", fr: "Ajouter une action de démarrage" },
  "agents.noActions": {
    en: "No Web Service has an action yet.",
    fr: "Aucun Web Service n’a encore d’action.",
  },
  "agents.noArguments": { en: "None", fr: "Aucun" },
  "agents.preview": { en: "Preview of the node", fr: "Aperçu du nœud" },
  "agents.heard": { en: "The caller hears", fr: "L’appelant entend" },
  "agents.noTransition": {
    en: "Nothing: this node has no transition message.",
    fr: "Rien : ce nœud n’a pas de message de transition.",
  },
  "agents.read": { en: "The model reads", fr: "Le modèle lit" },
  "agents.readHint": { en: "With sample values", fr: "Avec des valeurs d’exemple" },
  "agents.noPrompt": {
    en: "Nothing: this node has no system prompt.",
    fr: "Rien : ce nœud n’a pas de prompt système.",
  },
  "agents.unset": {
    en: "Left blank, as no saved response or test gives a sample: {{names}}.",
    fr: "Sans valeur ici, faute d’exemple dans une réponse enregistrée ou un test : {{names}}.",
  },
  "agents.definitions": { en: "The model can call", fr: "Le modèle peut appeler" },
  "agents.noDefinitions": {
    en: "Nothing: no tool is switched on.",
    fr: "Rien : aucun outil n’est activé.",
  },
  "agents.automatic": {
    en: "“{{tool}}” runs by itself here, as soon as the caller has given its values.",
    fr: "Ici, « {{tool}} » s’exécute automatiquement dès que l’appelant a donné ses valeurs.",
  },
  "agents.kind.transfer": { en: "Transfer node", fr: "Nœud de transfert" },
  "agents.kind.end": { en: "End node", fr: "Nœud de fin" },
  "agents.kindHint.transfer": {
    en: "Hands the caller to a person",
    fr: "Passe l’appelant à une personne",
  },
  "agents.kindHint.end": { en: "Ends the call", fr: "Met fin à l’appel" },
  "agents.wordForWord": { en: "Word for word, on entering", fr: "Mot pour mot, à l’entrée" },
  "agents.unknown": {
    en: "Blank on entering, as some way here does not set it: {{names}}.",
    fr: "Vide à l’entrée, car un des chemins qui mènent ici ne le définit pas : {{names}}.",
  },
  "agents.promptSentences": {
    en: "Add the tools’ sentences",
    fr: "Ajouter les phrases des outils",
  },
  "agents.promptSentencesHint": {
    en: "In a block after your text, kept in step with the script",
    fr: "Dans un bloc après votre texte, tenu à jour d’après le script",
  },
} as const satisfies Strings;
