import { useTranslation } from "react-i18next";

/** Words a variable's name for people: `open_orders_count` is "Number of open orders". */
export function usePlainName(): (name: string) => string {
  const { t } = useTranslation();
  return (variable) => {
    const words = variable.replace(/^(response|args)\./, "").replaceAll("_", " ");
    const name = /^(.+) count$/.exec(words)?.[1];
    if (name === undefined) return words.charAt(0).toUpperCase() + words.slice(1);
    const elides = /^[aeiou]/i.test(name.normalize("NFD"));
    return t(elides ? "trace.numberOfVowel" : "trace.numberOf", { name });
  };
}
