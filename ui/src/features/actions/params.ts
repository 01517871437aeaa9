import { useTranslation } from "react-i18next";
import type { Location, ParamForm } from "../../generated/bindings";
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

const LOCATIONS: Location[] = ["path", "query", "header", "body", "wholeBody"];

export function useLocations(): Option<Location | null>[] {
  const { t } = useTranslation();
  return [
    { value: null, label: t("actions.in.auto") },
    ...optionsOf(LOCATIONS, (place) => t(`actions.in.${place}`)),
  ];
}
