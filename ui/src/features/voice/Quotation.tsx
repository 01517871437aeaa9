import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Segment } from "../../generated/bindings";

/** A text with its marked parts underlined. */
export function Marked({ segments }: { segments: Segment[] }): ReactNode {
  return segments.map(({ text, marked }, index) =>
    marked ? <mark key={index}>{text}</mark> : text,
  );
}

/** Spoken words in quotation marks. */
export function Quotation({ segments }: { segments: Segment[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {t("common.openQuote")}
      <Marked segments={segments} />
      {t("common.closeQuote")}
    </>
  );
}
