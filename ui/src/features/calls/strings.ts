import type { Strings } from "../../shared/i18n/strings";

export const calls = {
  "calls.title": { en: "Call log", fr: "Journal d’appels" },
  "calls.search": { en: "Search the calls", fr: "Rechercher dans les appels" },
  "calls.searchHint": { en: "Tool, parameter or answer", fr: "Outil, paramètre ou réponse" },
  "calls.empty": { en: "No call yet", fr: "Pas encore d’appel" },
  "calls.emptyText": {
    en: "Open a tool and press Send. Every test is kept here, with its parameters, its answer and its timing.",
    fr: "Ouvrez un outil et cliquez sur Envoyer. Chaque test est conservé ici, avec ses paramètres, sa réponse et sa durée.",
  },
  "calls.noMatch": { en: "No call matches", fr: "Aucun appel ne correspond" },
  "calls.noMatchText": {
    en: "Try a tool’s name, or a value that was sent or received.",
    fr: "Essayez le nom d’un outil, ou une valeur envoyée ou reçue.",
  },
  "calls.detail": { en: "Selected call", fr: "Appel sélectionné" },
  "calls.copy": { en: "Copy as tool_calls", fr: "Copier en tool_calls" },
  "calls.copyListed": { en: "Copy these {{number}} calls", fr: "Copier ces {{number}} appels" },
  "calls.again": { en: "Run again", fr: "Relancer" },
  "calls.againTitle": { en: "Run {{tool}} again?", fr: "Relancer {{tool}} ?" },
  "calls.againText": {
    en: "This tool sends or changes something, and will do so again for real.",
    fr: "Cet outil envoie ou modifie quelque chose, et va le refaire pour de bon.",
  },
  "calls.unspoken": { en: "No spoken message.", fr: "Aucun message parlé." },
  "calls.clear": { en: "Clear the log", fr: "Vider le journal" },
  "calls.clearTitle": { en: "Clear the call log?", fr: "Vider le journal des appels ?" },
  "calls.clearText": {
    en: "All of this project’s calls will be erased from this computer. This cannot be undone.",
    fr: "Tous les appels de ce projet seront effacés de cet ordinateur. C’est définitif.",
  },
  "calls.noBodies": {
    en: "The log was set to leave arguments and bodies out when this call was made.",
    fr: "Le journal ne gardait ni les arguments ni le contenu des appels quand celui-ci a été fait.",
  },
} as const satisfies Strings;
