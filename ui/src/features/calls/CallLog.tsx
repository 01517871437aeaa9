import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { List, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Outcome } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { Button } from "../../shared/controls/Button";
import { Empty, Failure, Loading } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { Input } from "../../shared/form/Input";
import { useNavigation } from "../../shared/navigation/navigation";
import { Panes } from "../../shared/panes/Panes";
import { useBinding } from "../../shared/state/binding";
import { CallList } from "./CallList";
import { CallPane } from "./CallPane";
import { ClearLog } from "./ClearLog";
import { CopyToolCalls } from "./CopyToolCalls";
import "./calls.css";

const OUTCOMES: Outcome[] = ["ok", "failed", "invalid", "blocked"];

export function CallLog(): ReactNode {
  const { t } = useTranslation();
  const { go } = useNavigation();
  const typed = useBinding("");
  const query = useDebounced(typed.value);
  const [chosen, choose] = useState<number | null>(null);
  const wanted = query.trim().toLowerCase();
  const isNamed = (outcome: Outcome): boolean =>
    t(`trace.outcome.${outcome}`).toLowerCase().startsWith(wanted);
  const search = { text: query, outcomes: OUTCOMES.filter(isNamed) };

  const pages = useInfiniteQuery({
    queryKey: ["search_calls", search],
    queryFn: ({ pageParam: before }) => call("search_calls", { search, before }),
    initialPageParam: null as number | null,
    getNextPageParam: (page) => page.at(-1)?.id,
    placeholderData: keepPreviousData,
  });
  const calls = pages.data?.pages.flat() ?? [];
  const selected = (calls.find(({ id }) => id === chosen) ?? calls[0])?.id;

  return (
    <Page
      title={t("calls.title")}
      aside={
        <>
          {calls.length > 1 && (
            <CopyToolCalls ids={calls.map(({ id }) => id).reverse()}>
              {t("calls.copyListed", { number: calls.length })}
            </CopyToolCalls>
          )}
          {calls.length > 0 && <ClearLog />}
          <Input
            className="call-search"
            prefix={<Search />}
            aria-label={t("calls.search")}
            placeholder={t("calls.searchHint")}
            bind={typed}
          />
        </>
      }
    >
      <Failure message={pages.error} />
      {pages.isPending && <Loading />}
      {selected !== undefined && (
        <Panes name="call-panes" className="card">
          <CallList
            calls={calls}
            selected={selected}
            onSelect={choose}
            onEnd={
              pages.hasNextPage && !pages.isFetching && !pages.isError
                ? pages.fetchNextPage
                : undefined
            }
          />
          <CallPane key={selected} id={selected} onRan={choose} />
        </Panes>
      )}
      {pages.data && calls.length === 0 && (
        <div className="card">
          {query ? (
            <Empty icon={Search} title={t("calls.noMatch")} text={t("calls.noMatchText")} />
          ) : (
            <Empty icon={List} title={t("calls.empty")} text={t("calls.emptyText")}>
              <Button onClick={() => go({ screen: "tools" })}>{t("tools.show")}</Button>
            </Empty>
          )}
        </div>
      )}
    </Page>
  );
}
