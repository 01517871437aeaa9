import type { Strings } from "../../shared/i18n/strings";

export const guide = {
  "guide.title": { en: "How to use", fr: "Comment l’utiliser" },
  "guide.roundTrip": { en: "The round trip", fr: "L’aller-retour" },
  "guide.request": {
    en: "The model reads your description, decides that the moment has come, and fills in the parameters. The platform posts them to your URL as they are, with no wrapper.",
    fr: "Le modèle lit votre description, juge le moment venu et remplit les paramètres. La plateforme les envoie tels quels à votre URL, en POST, sans enveloppe.",
  },
  "guide.answer": {
    en: "Your endpoint does the work and answers in JSON. Until then, the caller hears silence.",
    fr: "Votre service fait le travail et répond en JSON. D’ici là, l’appelant n’entend que du silence.",
  },
  "guide.model": {
    en: "The whole answer joins the conversation, and the model reads every byte of it.",
    fr: "Toute la réponse rejoint la conversation, et le modèle en lit chaque octet.",
  },
  "guide.voice": {
    en: "The agent tells the caller what happened, in its own words.",
    fr: "L’agent dit à l’appelant ce qui s’est passé, avec ses propres mots.",
  },
  "guide.example": { en: "An example: opening a ticket", fr: "Un exemple : ouvrir un ticket" },
  "guide.exampleText": {
    en: "A caller’s washer leaks. The model calls create_ticket with the appliance, picked from a list, the fault in one sentence, and whether it is urgent. The endpoint answers with the ticket’s number, and the agent reads it out. That endpoint is built in, so Send works at once.",
    fr: "Le lave-linge d’un appelant fuit. Le modèle appelle create_ticket avec l’appareil, choisi dans une liste, la panne en une phrase et son urgence. Le service répond avec le numéro du ticket, que l’agent annonce. Cet endpoint est intégré : Envoyer fonctionne tout de suite.",
  },
  "guide.load": { en: "Load this example", fr: "Charger cet exemple" },
  "guide.replaces": {
    en: "It replaces what is in the form.",
    fr: "Il remplace le contenu du formulaire.",
  },
  "guide.practice": { en: "Good practice", fr: "Bonnes pratiques" },
  "guide.curl": { en: "Start with curl.", fr: "Commencez par curl." },
  "guide.curl.text": {
    en: "If the command on the right fails, no prompt will rescue the tool.",
    fr: "Si la commande ci-contre échoue, aucun prompt ne sauvera l’outil.",
  },
  "guide.enums": { en: "List the allowed values.", fr: "Listez les valeurs permises." },
  "guide.enums.text": {
    en: "A model keeps to an enum far better than to a sentence that asks for the same thing.",
    fr: "Un modèle s’en tient bien mieux à un enum qu’à une phrase qui demande la même chose.",
  },
  "guide.short": { en: "Answer briefly.", fr: "Répondez court." },
  "guide.short.text": {
    en: "Send only what the agent needs next. Anything more costs time and money on every later turn.",
    fr: "Ne renvoyez que ce dont l’agent a besoin pour la suite. Le reste coûte du temps et de l’argent à chaque tour suivant.",
  },
  "guide.idempotency": {
    en: "Expect the same call twice.",
    fr: "Prévoyez le même appel deux fois.",
  },
  "guide.idempotency.text": {
    en: "Take an idempotency key among the parameters, so that a retry does not open a second ticket.",
    fr: "Prenez une clé d’idempotence parmi les paramètres, pour qu’une nouvelle tentative n’ouvre pas un second ticket.",
  },
  "guide.traps": { en: "Traps", fr: "Pièges" },
  "guide.https": { en: "Plain http works here only.", fr: "Le http simple ne marche qu’ici." },
  "guide.https.text": {
    en: "In production the endpoint needs https, and must be reachable from the platform’s servers.",
    fr: "En production, le service doit être en https et joignable depuis les serveurs de la plateforme.",
  },
  "guide.authorization": {
    en: "The credential has the last word.",
    fr: "L’identifiant a le dernier mot.",
  },
  "guide.authorization.text": {
    en: "It replaces any Authorization header that you add.",
    fr: "Il remplace tout en-tête Authorization que vous ajoutez.",
  },
  "guide.errors": { en: "The model reads your errors.", fr: "Le modèle lit vos erreurs." },
  "guide.errors.text": {
    en: "Outside 2xx it gets the status and the body, then apologises or tries again. Tell it what to correct.",
    fr: "Hors 2xx, il reçoit le statut et le corps, puis s’excuse ou réessaie. Dites-lui quoi corriger.",
  },
  "guide.emptyUrl": { en: "An empty URL sends nothing.", fr: "Une URL vide n’envoie rien." },
  "guide.emptyUrl.text": {
    en: "The tool then answers from its template, and seems to work although nothing was done.",
    fr: "L’outil répond alors avec son modèle de texte, et semble fonctionner alors que rien n’a été fait.",
  },
  "guide.forThisTool": {
    en: "For the tool that you are editing",
    fr: "Pour l’outil en cours de modification",
  },
  "guide.notYet": {
    en: "Complete the tool, or load the example, to get its request and its receiver.",
    fr: "Complétez l’outil, ou chargez l’exemple, pour obtenir sa requête et son receveur.",
  },
  "guide.snippet.http": { en: "What your endpoint receives", fr: "Ce que reçoit votre service" },
  "guide.snippet.curl": { en: "The same call with curl", fr: "Le même appel avec curl" },
  "guide.snippet.receiver": { en: "A FastAPI receiver", fr: "Un receveur FastAPI" },
} as const satisfies Strings;
