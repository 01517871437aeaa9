import type { Strings } from "../../shared/i18n/strings";

export const scenarios = {
  "scenarios.title": { en: "Scenarios", fr: "Scénarios" },
  "scenarios.one": { en: "Scenario", fr: "Scénario" },
  "scenarios.empty": {
    en: "None yet. Rehearse a call, then save it to run it again at any time.",
    fr: "Aucun pour l’instant. Répétez une conversation, puis enregistrez-la pour la rejouer à tout moment.",
  },
  "scenarios.passed_one": { en: "{{count}} passed", fr: "{{count}} réussi" },
  "scenarios.passed_other": { en: "{{count}} passed", fr: "{{count}} réussis" },
  "scenarios.failed": { en: "{{number}} failed", fr: "{{number}} en échec" },
  "scenarios.runAll": { en: "Run all", fr: "Tout rejouer" },
  "scenarios.writesTitle": {
    en: "Send or change things for real?",
    fr: "Envoyer ou modifier pour de bon ?",
  },
  "scenarios.save": { en: "Save as a scenario", fr: "Enregistrer comme scénario" },
  "scenarios.saveText": {
    en: "What happened in this call becomes what the scenario expects.",
    fr: "Ce qui s’est passé dans cette conversation devient ce que le scénario attend.",
  },
  "scenarios.name": { en: "Scenario name", fr: "Nom du scénario" },
  "scenarios.taken": {
    en: "A scenario has this name already, and will be replaced.",
    fr: "Un scénario porte déjà ce nom, et sera remplacé.",
  },
  "scenarios.replaceOne": { en: "Replace a scenario…", fr: "Remplacer un scénario…" },
  "scenarios.deleteText": {
    en: "It will be removed from the project file. You can undo this.",
    fr: "Ce scénario sera retiré du fichier du projet. Vous pourrez annuler.",
  },
  "scenarios.leaveTitle": { en: "Discard this call?", fr: "Abandonner cette conversation ?" },
  "scenarios.leaveText": {
    en: "It has not been saved as a scenario.",
    fr: "Elle n’a pas été enregistrée comme scénario.",
  },
  "scenarios.saveAs": { en: "Save under a name…", fr: "Enregistrer sous un nom…" },
  "scenarios.leaveChanges": {
    en: "What you changed in it has not been saved. The scenario stays as it was.",
    fr: "Vos modifications n’ont pas été enregistrées. Le scénario reste tel qu’il était.",
  },
  "scenarios.saveChanges": { en: "Save the scenario", fr: "Enregistrer le scénario" },
  "scenarios.runAgain": { en: "Run again", fr: "Rejouer" },
  "scenarios.runAllSaved": {
    en: "Runs every scenario on saved responses",
    fr: "Rejoue tous les scénarios sur les réponses enregistrées",
  },
  "scenarios.runAllLive": {
    en: "Runs every scenario on the real APIs, and asks before any write",
    fr: "Rejoue tous les scénarios sur les vraies API, et demande votre accord avant toute écriture",
  },
  "scenarios.readOnly": { en: "Run read-only", fr: "Rejouer en lecture seule" },
  "scenarios.readOnlyText": {
    en: "A read-only run sends only the requests that read. Saved responses answer the others, so nothing is changed.",
    fr: "En lecture seule, seules les requêtes qui lisent sont envoyées. Les réponses enregistrées remplacent les autres : rien n’est modifié.",
  },
  "scenarios.reason.run": { en: "cannot be played", fr: "impossible à jouer" },
  "scenarios.reason.outcome": { en: "changed result", fr: "résultat modifié" },
  "scenarios.reason.request": { en: "changed request", fr: "requête modifiée" },
  "scenarios.reason.value": { en: "changed value", fr: "valeur modifiée" },
  "scenarios.reason.sentence": { en: "changed sentence", fr: "phrase modifiée" },
  "scenarios.reason.gap": { en: "gap in a sentence", fr: "phrase incomplète" },
  "scenarios.reason.leak": { en: "leak", fr: "fuite" },
  "scenarios.reason.silence": { en: "long silence", fr: "silence trop long" },
  "scenarios.reason.mapping": { en: "field not read", fr: "champ non lu" },
} as const satisfies Strings;
