import { useTranslation } from "react-i18next";

/** Names the controls of a table's row, which have no label of their own. */
export function useCellLabel(row: string): (column: string) => string {
  const { t } = useTranslation();
  return (column) => t("common.cellOf", { row, column });
}
