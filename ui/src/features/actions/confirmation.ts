import type { Language, ParamForm } from "../../generated/bindings";
import { BLANK_PARAM } from "./params";

const NAME = "confirmed";

/** The model reads this, so it follows the callers' language and not the window's. */
const DESCRIPTIONS: Record<Language, string> = {
  en: "Only takes true, once the caller has said yes when asked to confirm. If the caller says no, do not call this tool.",
  fr: "N’accepte que true, une fois que l’appelant a dit oui à la demande de confirmation. Si l’appelant dit non, n’appelez pas cet outil.",
  es: "Solo admite true, cuando la persona que llama ha dicho que sí al pedirle confirmación. Si dice que no, no llames a esta herramienta.",
};

export function hasConfirmation(params: ParamForm[]): boolean {
  return params.some(
    ({ name, type, required, mustComeFromCaller }) =>
      name.endsWith(NAME) && type === "boolean" && required && mustComeFromCaller,
  );
}

export function withConfirmation(params: ParamForm[], language: Language): ParamForm[] {
  let name = NAME;
  while (params.some((param) => param.name === name)) name = `caller_${name}`;
  const description = DESCRIPTIONS[language];
  return [
    ...params,
    { ...BLANK_PARAM, name, description, type: "boolean", mustComeFromCaller: true },
  ];
}
