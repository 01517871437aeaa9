import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import "./differences.css";

interface Props {
  /** The titles of the two columns. */
  before: string;
  after: string;
  /** Null stands for a field that is not there. */
  rows: { field: string; before: string | null; after: string | null }[];
  /** Whether the fields are named by machine text. */
  mono?: boolean;
}

/** Two versions of something, field by field. */
export function Differences({ before, after, rows, mono }: Props): ReactNode {
  const { t } = useTranslation();
  const cell = (value: string | null, className: string): ReactNode =>
    value ? (
      <td className={`mono ${className}`}>{value}</td>
    ) : (
      <td className="faint">{t(value === null ? "common.absent" : "common.emptyBody")}</td>
    );

  return (
    <div className="card">
      <table className="differences">
        <thead>
          <tr>
            <th scope="col">{t("common.field")}</th>
            <th scope="col">{before}</th>
            <th scope="col">{after}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={JSON.stringify(row)}>
              <th scope="row" className={clsx({ mono })}>
                {row.field}
              </th>
              {cell(row.before, "fill-error")}
              {cell(row.after, "fill-ok")}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
