import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { VersionRow } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Differences } from "../../shared/controls/Differences";
import { Empty, Failure } from "../../shared/controls/Notice";
import { Segmented } from "../../shared/controls/Toggles";
import { useItemName } from "./useSummary";

const MOST_SHOWN = 200;

interface Props {
  version: VersionRow;
  previous: VersionRow | undefined;
}

/** What a version changed, or what has changed since. */
export function VersionChanges({ version, previous }: Props): ReactNode {
  const { t } = useTranslation();
  const name = useItemName();
  const [wanted, setView] = useState<"own" | "since">("since");
  const own = previous && (wanted === "own" || version.current);
  const { data, error } = useEngineQuery(
    "compare_versions",
    own ? { from: previous.id, to: version.id } : { from: version.id, to: null },
  );
  const views = (["since", "own"] as const).map((value) => ({
    value,
    label: t(`history.view.${value}`),
  }));

  return (
    <section
      className="version-changes scroller stack"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      aria-label={t("history.changes")}
    >
      {previous && !version.current ? (
        <div className="row">
          <Segmented
            label={t("history.changes")}
            value={wanted}
            options={views}
            onChange={setView}
          />
        </div>
      ) : (
        data?.length !== 0 && <h3>{t(own ? "history.view.own" : "history.view.since")}</h3>
      )}
      <Failure message={error} />
      {data?.length === 0 && (
        <Empty icon={History} title={t("history.same")} text={t("history.explanation")} />
      )}
      {data?.slice(0, MOST_SHOWN).map(({ item, fields }, position) => (
        <div key={position} className="stack tight">
          <p className="medium">{name(item)}</p>
          {fields.length > 0 && (
            <Differences
              mono
              before={t(own ? "history.before" : "history.thisVersion")}
              after={t(own ? "history.thisVersion" : "history.now")}
              rows={fields}
            />
          )}
        </div>
      ))}
      {data && data.length > MOST_SHOWN && (
        <p className="caption">{t("history.more", { number: data.length - MOST_SHOWN })}</p>
      )}
    </section>
  );
}
