import type { Strings } from "../../shared/i18n/strings";

export const gatewayKeys = {
  "gatewayKeys.title": { en: "Beyond the dashboard", fr: "Au-delà du tableau de bord" },
  "gatewayKeys.badge": { en: "Gateway only", fr: "Passerelle seulement" },
  "gatewayKeys.text": {
    en: "The dashboard has none of these. They work in a test, and in real calls only when Toolbooth’s gateway runs the tools.",
    fr: "Le tableau de bord n’a aucun de ces réglages. Ils fonctionnent en test, et dans de vrais appels seulement si la passerelle de Toolbooth exécute les outils.",
  },
  "gatewayKeys.xml": { en: "The answer is XML", fr: "La réponse est en XML" },
  "gatewayKeys.xmlHint": {
    en: "It becomes JSON before mapping",
    fr: "Elle devient du JSON avant le mapping",
  },
  "gatewayKeys.key": { en: "Send an idempotency key", fr: "Envoyer une clé d’idempotence" },
  "gatewayKeys.keyHint": {
    en: "So that the API can tell a repeat",
    fr: "Pour que l’API reconnaisse une répétition",
  },
  "gatewayKeys.failWhen": { en: "A 2xx fails when", fr: "Un 2xx échoue si" },
  "gatewayKeys.failWhenHint": { en: "Any one is enough", fr: "Une seule suffit" },
  "gatewayKeys.pick": { en: "Pick in the answer", fr: "Choisir dans la réponse" },
  "gatewayKeys.picking": {
    en: "In the answer, click the field that tells of the failure.",
    fr: "Dans la réponse, cliquez sur le champ qui signale l’échec.",
  },
  "gatewayKeys.add": { en: "Add condition", fr: "Ajouter une condition" },
  "gatewayKeys.neverFails": { en: "Every 2xx is a success", fr: "Tout 2xx est un succès" },
  "gatewayKeys.neverFailsHint": {
    en: "Even with “ok: false” or an “error”",
    fr: "Même avec « ok: false » ou un champ « error »",
  },
  "gatewayKeys.numbered": { en: "Condition {{number}}", fr: "Condition {{number}}" },
  "gatewayKeys.body": { en: "Body template", fr: "Modèle du corps" },
  "gatewayKeys.bodyHint": { en: "For nested objects", fr: "Pour des objets imbriqués" },
  "gatewayKeys.bodyEmpty": { en: "Empty it for a flat body", fr: "Videz-le pour un corps à plat" },
  "gatewayKeys.startBody": { en: "Write one", fr: "En écrire un" },
  "gatewayKeys.preview": { en: "Would be sent", fr: "Serait envoyé" },
  "gatewayKeys.previewHint": { en: "With the test’s values", fr: "Avec les valeurs du test" },
  "gatewayKeys.guarded": { en: "Must come from the caller", fr: "Doit venir de l’appelant" },
  "gatewayKeys.repeatable": {
    en: "Send a repeated write again",
    fr: "Renvoyer une écriture répétée",
  },
  "gatewayKeys.repeatableHint": {
    en: "Else it goes once until the caller speaks",
    fr: "Sinon, une fois jusqu’à ce que l’appelant parle",
  },
  "gatewayKeys.throughModel": {
    en: "Let the model speak hidden values",
    fr: "Laisser le modèle dire les valeurs masquées",
  },
  "gatewayKeys.throughModelHint": {
    en: "On Retell, ElevenLabs and MCP",
    fr: "Sur Retell, ElevenLabs et MCP",
  },
} as const satisfies Strings;
