import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Segment } from "../../generated/bindings";
import { Quotation } from "../voice";

/** What filled the silence of a slow call. */
export function Waiting({
  segments,
  className,
}: {
  segments: Segment[];
  className?: string;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={className}>
      <span className="caption">{t("conditions.waiting")}</span> <Quotation segments={segments} />
    </div>
  );
}
