import { use } from "react";
import { useTranslation } from "react-i18next";
import { ProjectContext } from "../project/project";
import { withAccents } from "./french";

/** Words a variable's name for people: `open_orders_count` is "Number of open orders". */
export function usePlainName(): (name: string) => string {
  const { t } = useTranslation();
  const isFrench = use(ProjectContext)?.language === "fr";
  return (variable) => {
    const letters = variable.replace(/^(response|args)\./, "").replaceAll("_", " ");
    const words = isFrench ? withAccents(letters) : letters;
    const name = /^(.+) count$/.exec(words)?.[1];
    if (name === undefined) return words.charAt(0).toUpperCase() + words.slice(1);
    const elides = /^[aeiou]/i.test(name.normalize("NFD"));
    return t(elides ? "trace.numberOfVowel" : "trace.numberOf", { name });
  };
}
