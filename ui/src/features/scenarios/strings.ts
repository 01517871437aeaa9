import type { Strings } from "../../shared/i18n/strings";

export const scenarios = {
  "scenarios.title": { en: "Scenarios", fr: "Scénarios" },
  "scenarios.one": { en: "Scenario", fr: "Scénario" },
  "scenarios.empty": {
    en: "None yet. Rehearse a call, then save it to run it again at any time.",
    fr: "Aucun pour l’instant. Répétez un appel, puis enregistrez-le pour le rejouer à tout moment.",
  },
  "scenarios.passed_one": { en: "{{count}} passed", fr: "{{count}} réussi" },
  "scenarios.passed_other": { en: "{{count}} passed", fr: "{{count}} réussis" },
  "scenarios.failed": { en: "{{number}} failed", fr: "{{number}} en échec" },
  "scenarios.notRun": { en: "Not run yet", fr: "Pas encore rejoué" },
  "scenarios.score_one": {
    en: "{{count}} check of {{total}}",
    fr: "{{count}} vérification sur {{total}}",
  },
  "scenarios.score_other": {
    en: "{{count}} checks of {{total}}",
    fr: "{{count}} vérifications sur {{total}}",
  },
  "scenarios.failedScore_one": {
    en: "Failed: {{count}} of {{total}} passed",
    fr: "Échec : {{count}} réussie sur {{total}}",
  },
  "scenarios.failedScore_other": {
    en: "Failed: {{count}} of {{total}} passed",
    fr: "Échec : {{count}} réussies sur {{total}}",
  },
  "scenarios.runAll": { en: "Run all", fr: "Tout rejouer" },
  "scenarios.runLive": { en: "Run all live…", fr: "Tout rejouer en direct…" },
  "scenarios.liveTitle": { en: "Run the scenarios live?", fr: "Rejouer les scénarios en direct ?" },
  "scenarios.liveText": {
    en: "They will call the real APIs, whose answers may differ from the saved responses. You will be asked again before anything is sent or changed.",
    fr: "Ils appelleront les vraies API, dont les réponses peuvent différer de celles enregistrées. Votre accord sera redemandé avant tout envoi ou toute modification.",
  },
  "scenarios.confirmLive": { en: "Run live", fr: "Rejouer en direct" },
  "scenarios.writesTitle": {
    en: "Send or change things for real?",
    fr: "Envoyer ou modifier pour de bon ?",
  },
  "scenarios.liveChecks": {
    en: "From the live run. The call shown is on saved responses.",
    fr: "Résultats en direct. L’appel affiché utilise les réponses enregistrées.",
  },
  "scenarios.save": { en: "Save as a scenario", fr: "Enregistrer comme scénario" },
  "scenarios.saveText": {
    en: "What happened in this call becomes what the scenario expects.",
    fr: "Ce qui s’est passé dans cet appel devient ce que le scénario attend.",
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
  "scenarios.leaveTitle": { en: "Discard this call?", fr: "Abandonner cet appel ?" },
  "scenarios.leaveText": {
    en: "It has not been saved as a scenario.",
    fr: "Il n’a pas été enregistré comme scénario.",
  },
  "scenarios.checks": { en: "Checks", fr: "Vérifications" },
  "scenarios.noChecks": {
    en: "Save the call as a scenario, and what happened in it is checked at every run.",
    fr: "Enregistrez l’appel comme scénario : ce qui s’y est passé sera vérifié à chaque fois.",
  },
  "scenarios.outOf": { en: "{{passed}} of {{total}}", fr: "{{passed}} sur {{total}}" },
  "scenarios.expected": { en: "Expected", fr: "Attendu" },
  "scenarios.actual": { en: "Actual", fr: "Obtenu" },
  "scenarios.check.run": {
    en: "Step {{step}} could not be run",
    fr: "L’étape {{step}} n’a pas pu être jouée",
  },
  "scenarios.check.outcome": { en: "Result of “{{tool}}”", fr: "Résultat de « {{tool}} »" },
  "scenarios.check.variable": { en: "Value of “{{name}}”", fr: "Valeur de « {{name}} »" },
  "scenarios.check.model": { en: "What the model gets", fr: "Ce que reçoit le modèle" },
  "scenarios.check.spoken": { en: "What the caller hears", fr: "Ce qu’entend l’appelant" },
  "scenarios.check.modelLacks": {
    en: "The model never sees “{{text}}”",
    fr: "Le modèle ne voit jamais « {{text}} »",
  },
  "scenarios.check.silence": { en: "Length of the silence", fr: "Durée du silence" },
  "scenarios.atMost": { en: "{{duration}} at most", fr: "{{duration}} au plus" },
  "scenarios.unset": { en: "No value", fr: "Aucune valeur" },
  "scenarios.silent": { en: "No fixed message", fr: "Aucun message fixe" },
  "scenarios.seen": { en: "Seen", fr: "Visible" },
  "scenarios.unseen": { en: "Not seen", fr: "Invisible" },
  "scenarios.saveAs": { en: "Save under a name…", fr: "Enregistrer sous un nom…" },
  "scenarios.saved": { en: "Saved", fr: "Enregistré" },
} as const satisfies Strings;
