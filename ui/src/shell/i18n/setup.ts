import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import importNotesEn from "../../../../crates/convert/messages/import.en.json";
import importNotesFr from "../../../../crates/convert/messages/import.fr.json";
import messagesEn from "../../../../crates/core/messages/en.json";
import messagesFr from "../../../../crates/core/messages/fr.json";
import { systemLocale } from "../../shared/i18n/locale";
import { type Texts, textsIn } from "./catalog";

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "ui";
    keySeparator: false;
    resources: { ui: Texts; messages: Record<string, string>; importNotes: Record<string, string> };
  }
}

void i18next.use(initReactI18next).init({
  lng: systemLocale(),
  fallbackLng: "en",
  defaultNS: "ui",
  keySeparator: false,
  initAsync: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
  resources: {
    en: { ui: textsIn("en"), messages: messagesEn, importNotes: importNotesEn },
    fr: { ui: textsIn("fr"), messages: messagesFr, importNotes: importNotesFr },
  },
});
