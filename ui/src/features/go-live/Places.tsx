import { RadioGroup } from "radix-ui";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type {
  ExportTarget,
  GatewayRoute,
  Message,
  PlaceView,
  RelianceRow,
  RunsOn,
} from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, ToneIcon } from "../../shared/controls/Notice";
import { optionsOf } from "../../shared/controls/Select";
import { Segmented } from "../../shared/controls/Toggles";
import { useLocale } from "../../shared/i18n/locale";
import { useMessage } from "../../shared/i18n/useMessage";
import { adoptOverview, useProject } from "../../shared/project/project";

const ROUTES = ["vapi", "retell", "elevenlabs", "mcp", "dashboard"] as const;
const TONES = { kept: "ok", partly: "warning", lost: "error", leaks: "error" } as const;

interface Column {
  place: RunsOn;
  view: PlaceView | undefined;
  failure: Message | null;
}

interface Props {
  route: GatewayRoute;
  onRoute: (route: GatewayRoute) => void;
}

function useColumn(place: RunsOn, target: ExportTarget, enabled = true): Column {
  const args = { target, served: place === "gateway", locale: useLocale() };
  const { data, error } = useEngineQuery("place", args, { enabled });
  return { place, view: data, failure: error ?? data?.error ?? null };
}

/** What each place keeps of what this project relies on. Choosing one sets where the tools run. */
export function Places({ route, onRoute }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const id = useId();
  const { name, language, runsOn, timeZone, region, callerWords } = useProject();
  const [compares, setCompares] = useState(false);
  const isOnPlatform = runsOn !== "dashboard" && runsOn !== "gateway";
  const platform = isOnPlatform ? runsOn : route === "mcp" || route === "dashboard" ? null : route;
  const hasThird = platform !== null && (compares || isOnPlatform);
  const all = [
    useColumn("dashboard", "dashboard"),
    useColumn("gateway", route),
    useColumn(platform ?? "vapi", platform ?? "vapi", hasThird),
  ];
  const columns = all.slice(0, hasThird ? 3 : 2);
  const rows = new Set(
    columns.flatMap(({ view }) => view?.rows ?? []).map(({ reliance }) => reliance),
  );
  const move = useTask(
    (runsOn: RunsOn) =>
      call("save_project_details", {
        details: { name, language, runsOn, timeZone, region, callerWords },
      }),
    adoptOverview,
  );
  const choose = (chosen: string): void => {
    const column = columns.find(({ place }) => place === chosen);
    if (column) move.mutate(column.place);
  };

  return (
    <section className="stack tight" aria-label={t("settings.runsOn")}>
      <header className="row">
        <h2 className="grow">{t("settings.runsOn")}</h2>
        {platform && !isOnPlatform && (
          <Button
            variant="link"
            size="m"
            aria-pressed={compares}
            onClick={() => setCompares(!compares)}
          >
            {t("goLive.compare", { name: t(`goLive.place.${platform}`) })}
          </Button>
        )}
      </header>
      <RadioGroup.Root
        className="card"
        value={runsOn}
        onValueChange={choose}
        aria-label={t("settings.runsOn")}
      >
        <table className="places">
          <thead>
            <tr>
              <th className="caption">{t("goLive.relies")}</th>
              {columns.map(({ place }) => (
                <th key={place} data-chosen={place === runsOn}>
                  <div className="row wrap">
                    <RadioGroup.Item id={`${id}-${place}`} className="radio" value={place} />
                    <label htmlFor={`${id}-${place}`}>{t(`goLive.place.${place}`)}</label>
                    <span className="caption grow">
                      {t(place === "gateway" ? "goLive.youHost" : "goLive.nothingToHost")}
                    </span>
                    {place === "gateway" && (
                      <Segmented
                        label={t("goLive.route")}
                        value={route}
                        options={optionsOf(ROUTES, (each) => t(`goLive.route.${each}`))}
                        onChange={onRoute}
                      />
                    )}
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows].map((reliance, at) => (
              <tr key={reliance}>
                <th scope="row">{t(`goLive.reliance.${reliance}`)}</th>
                {columns.map(({ place, view, failure }) =>
                  failure ? (
                    at === 0 && (
                      <td
                        key={place}
                        rowSpan={rows.size}
                        className="tone-error"
                        data-chosen={place === runsOn}
                      >
                        {t("goLive.noExport")} {say(failure)}
                      </td>
                    )
                  ) : (
                    <td key={place} data-chosen={place === runsOn}>
                      <Fate row={view?.rows.find((row) => row.reliance === reliance)} />
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </RadioGroup.Root>
      <Failure message={move.error ?? (rows.size === 0 ? (columns[0]?.failure ?? null) : null)} />
    </section>
  );
}

/** The first reason is on show, and the others unfold. */
function Fate({ row }: { row: RelianceRow | undefined }): ReactNode {
  const { t } = useTranslation();
  if (!row) return null;
  const [tone, first] = [TONES[row.fate], row.reasons[0]];
  return (
    <div className="fate" data-fate={row.fate}>
      <span className={`row medium tone-${tone}`}>
        <ToneIcon tone={tone} />
        {t(`goLive.fate.${row.fate}`)}
      </span>
      {first ? (
        <details>
          <summary className="soft truncate">{first[0]}</summary>
          {row.reasons.map(([text, tools]) => (
            <p key={text} className="soft">
              <b>{tools.join(", ")}</b> {text}
            </p>
          ))}
        </details>
      ) : (
        row.fate === "partly" &&
        row.reliance === "sentences" && <span className="soft">{t("goLive.reworded")}</span>
      )}
    </div>
  );
}
