import { useTranslation } from "react-i18next";
import type { FixedParamForm, Location, ParamForm } from "../../generated/bindings";
import { type Option, optionsOf } from "../../shared/controls/Select";

export const BLANK_PARAM: ParamForm = {
  name: "",
  type: "string",
  description: "",
  required: true,
  mustComeFromCaller: false,
  in: null,
  wireName: "",
  style: "repeat",
  choices: [],
  schema: "",
  rest: "",
};

const ZEROES: Record<string, string> = {
  integer: "0",
  number: "0",
  boolean: "false",
  array: "[]",
  object: "{}",
};

/** Where it was sent, under the name that it was sent with. Its value is still to be typed. */
export function asFixed({ name, wireName, type, in: place }: ParamForm): FixedParamForm {
  return {
    name: wireName || name,
    in: place,
    value: ZEROES[type] ?? "",
    json: type in ZEROES,
    rest: "",
  };
}

const LOCATIONS: Location[] = ["path", "query", "header", "body", "wholeBody"];

export function useLocations(): Option<Location | null>[] {
  const { t } = useTranslation();
  return [
    { value: null, label: t("actions.in.auto") },
    ...optionsOf(LOCATIONS, (place) => t(`actions.in.${place}`)),
  ];
}
