import type { Strings } from "../../shared/i18n/strings";

export const voice = {
  "voice.play": { en: "Play", fr: "Écouter" },
  "voice.stop": { en: "Stop", fr: "Arrêter" },
  "voice.differs": {
    en: "A preview voice: the production voice will differ.",
    fr: "Voix d’aperçu : la voix en production sera différente.",
  },
  "voice.unplayable": {
    en: "The sound could not be played. Check that this computer has a working speaker or headset.",
    fr: "Le son n’a pas pu être joué. Vérifiez que cet ordinateur a un haut-parleur ou un casque en état de marche.",
  },
  "voice.fix": { en: "Fix with “{{cleanup}}”", fr: "Corriger avec « {{cleanup}} »" },
} as const satisfies Strings;
