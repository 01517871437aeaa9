import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, Search, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ImportPlan, ImportReport } from "../../generated/bindings";
import { toMessage } from "../../shared/backend/message";
import { refetch, useEngineQuery, useLastDefined, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { MainButton } from "../../shared/commands/MainButton";
import { Button } from "../../shared/controls/Button";
import { Empty, Failure, Notice } from "../../shared/controls/Notice";
import { Segmented } from "../../shared/controls/Toggles";
import { Input } from "../../shared/form/Input";
import { Panes } from "../../shared/panes/Panes";
import { adoptOverview, refreshProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { type Destination, DestinationPane } from "./DestinationPane";
import { OperationList } from "./OperationList";
import {
  choicesOf,
  type Filter,
  filtersOf,
  firstTicks,
  isShort,
  shownRows,
  type Taken,
  withTicks,
} from "./selection";

interface Props {
  /** The plan as the source gave it, before the user chose a destination. */
  found: ImportPlan;
  onBack: () => void;
  onApplied: (report: ImportReport) => void;
  onClose: () => void;
}

export function ChooseStep({ found, onBack, onApplied, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const typed = useBinding<Destination>({ baseUrl: "", service: "", name: "" });
  const { baseUrl, service, name } = typed.value;
  const destination = { baseUrl, service: service || name };
  const planned = useEngineQuery("plan_import", { destination: useDebounced(destination) });
  const plan = useLastDefined(planned.data) ?? found;

  const [chosen, choose] = useState<ReadonlySet<number> | null>(null);
  const ticked = chosen ?? firstTicks(plan.rows, plan.hasSecret);
  const [taken, setTaken] = useState<Taken>(new Map());
  const agreed = useBinding<string[]>([]);
  const moved = plan.services.flatMap(({ id, newBaseUrl }, index) =>
    newBaseUrl !== null && agreed.value.includes(id) ? [index] : [],
  );
  const hasWork = ticked.size + moved.length + plan.gone.length > 0;
  const query = useBinding("");
  const [wanted, setFilter] = useState<Filter>("all");
  const filters = filtersOf(plan.rows);
  const filter = filters.includes(wanted) ? wanted : "all";
  const search = useQuery({
    // The engine searches its latest plan, whose names follow the destination.
    queryKey: ["search_import", query.value, planned.dataUpdatedAt],
    queryFn: () => call("search_import", { query: query.value }),
  });
  const shown = shownRows(plan.rows, useLastDefined(search.data) ?? null, filter, ticked);
  const allTicked = shown.every((index) => ticked.has(index));

  const apply = useTask(
    () =>
      call("apply_import", { destination, choices: choicesOf(ticked, taken, moved) }).catch(
        planAgain,
      ),
    ({ overview, report }) => {
      adoptOverview(overview);
      onApplied(report);
    },
  );

  return (
    <>
      <Panes name="import-panes">
        <div className="pane">
          <div className="import-search stack tight">
            <Input
              autoFocus={!isShort(found)}
              aria-label={t("import.search")}
              placeholder={t("import.searchHint")}
              prefix={<Search />}
              bind={query}
            />
            <div className="row">
              <Segmented
                label={t("import.show")}
                value={filter}
                options={filters.map((value) => ({ value, label: t(`import.show.${value}`) }))}
                onChange={setFilter}
              />
              <span className="caption grow truncate" role="status">
                {t("import.shown", { shown: shown.length, total: plan.rows.length })}
              </span>
              {shown.length > 0 && (
                <Button
                  variant="link"
                  size="s"
                  onClick={() => choose(withTicks(ticked, shown, !allTicked))}
                >
                  {t(allTicked ? "import.untickShown" : "import.tickShown")}
                </Button>
              )}
            </div>
          </div>
          {shown.length === 0 ? (
            <Empty icon={SearchX} title={t("import.noMatch")} text={t("import.noMatchText")} />
          ) : (
            <OperationList
              key={`${filter}/${query.value}`}
              plan={plan}
              shown={shown}
              ticked={ticked}
              onTick={(index, on) => choose(withTicks(ticked, [index], on))}
              taken={taken}
              onTake={(index, fields) => {
                setTaken(new Map(taken).set(index, fields));
                choose(withTicks(ticked, [index], true));
              }}
            />
          )}
        </div>
        <DestinationPane
          found={found}
          plan={plan}
          bind={typed}
          moved={agreed}
          refusal={planned.error}
        />
      </Panes>
      <footer className="row">
        <Button variant="ghost" icon={ArrowLeft} onClick={onBack}>
          {t("import.back")}
        </Button>
        <div className="grow">
          {apply.error?.code === "file_changed" ? (
            <Notice tone="warning">{t("import.plannedAgain")}</Notice>
          ) : (
            <Failure message={apply.error} />
          )}
        </div>
        {!hasWork && <span className="caption">{t("import.tickHint")}</span>}
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <MainButton
          disabled={!hasWork || planned.isError}
          pending={apply.isPending}
          onPress={() => apply.mutate()}
        >
          {ticked.size === 0 ? t("import.title") : t("import.apply", { count: ticked.size })}
        </MainButton>
      </footer>
    </>
  );
}

async function planAgain(refusal: unknown): Promise<never> {
  if (toMessage(refusal).code === "file_changed") {
    await Promise.all([refetch("plan_import"), refreshProject()]);
  }
  throw refusal;
}
