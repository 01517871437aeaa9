import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Segment } from "../generated/bindings";

/** Spoken words in quotation marks, with the marked ones underlined. */
export function Quotation({ segments }: { segments: Segment[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {t("common.openQuote")}
      {segments.map(({ text, marked }, index) => (marked ? <mark key={index}>{text}</mark> : text))}
      {t("common.closeQuote")}
    </>
  );
}
