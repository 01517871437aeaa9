import { ScrollText, Search, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { CopyButton } from "../../shared/controls/CopyButton";
import { Empty, Failure, Loading, Notice } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { Segmented } from "../../shared/controls/Toggles";
import { VirtualList } from "../../shared/controls/VirtualList";
import { Input } from "../../shared/form/Input";
import { useNavigation } from "../../shared/navigation/navigation";
import { adoptOverview } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { PlayButton, PlayFailure, usePlayback } from "../voice";
import { FILTERS, type Filter, type Line, linesOf, passes, useLabel } from "./lines";
import { ScriptLine } from "./ScriptLine";
import { heard } from "./words";
import "./script.css";

/** Every sentence of the project, to read, hear, fix and approve. */
export function ScriptScreen(): ReactNode {
  const { t } = useTranslation();
  const name = useLabel();
  const script = useEngineQuery("script", {});
  const search = useBinding(useNavigation().place.search ?? "");
  const chosen = useBinding<string | null>(null);
  const [filter, setFilter] = useState<Filter>("all");
  const [sought, seek] = useState<string>();
  const [top, setTop] = useState(0);
  const share = useTask(() => call("share_script", {}));
  const accept = useTask(() => call("accept_rewordings", {}), adoptOverview);

  const { sections = [], reworded = [] } = script.data ?? {};
  const rows = sections.flatMap((section) => section.rows);
  const count = (filter: Filter): number => rows.filter((row) => passes(row, filter)).length;
  const lines = linesOf(sections, { search: search.value, filter, edited: chosen.value }, name);
  // An undo can take the edited sentence away.
  const edited = {
    ...chosen,
    value: lines.some(({ key }) => key === chosen.value) ? chosen.value : null,
  };
  const spoken = lines.filter((line) => line.kind === "row");
  const playback = usePlayback(
    spoken.map(({ row }, at) => ({ text: heard(row.words), role: "agent", at })),
  );
  const playing = playback.at === undefined ? undefined : spoken[playback.at]?.key;

  return (
    <Page
      title={t("script.title")}
      aside={
        <>
          <Input
            className="script-search"
            prefix={<Search />}
            aria-label={t("script.search")}
            placeholder={t("script.search")}
            bind={search}
          />
          <Segmented
            label={t("script.show")}
            value={filter}
            options={FILTERS.map((value) => ({
              value,
              label: t(`script.filter.${value}`, { number: count(value) }),
            }))}
            onChange={setFilter}
          />
          <PlayButton
            playback={playback}
            label={t("script.playAll")}
            disabled={spoken.length === 0}
          />
          <Button
            variant="primary"
            icon={Share2}
            disabled={share.isPending}
            onClick={() => share.mutate()}
          >
            {t("script.share")}
          </Button>
        </>
      }
    >
      <Failure message={script.error ?? share.error ?? share.data?.trouble ?? accept.error} />
      <PlayFailure playback={playback} />
      {share.data && (
        <Notice tone="ok">
          <span>{t("script.shared")}</span>
          <div className="row">
            <span className="mono grow">{share.data.path}</span>
            <CopyButton text={share.data.path}>{t("script.copyPath")}</CopyButton>
          </div>
        </Notice>
      )}
      {script.isPending && <Loading />}
      <div className="script">
        <nav className="script-outline stack tight" aria-label={t("script.outline")}>
          <div className="script-parts grow">
            <VirtualList
              items={lines.filter((line) => line.kind === "title")}
              keyOf={({ key }) => key}
              rowSize={32}
              within=".script-parts"
            >
              {(line) => (
                <Part
                  line={line}
                  current={line.section === lines[top]?.section}
                  onClick={() => seek(line.key)}
                />
              )}
            </VirtualList>
          </div>
          <b className="text-small">
            {t("script.tally", { approved: rows.length - count("toReview"), total: rows.length })}
          </b>
          <p className="caption">
            {t("script.help")} {t("voice.differs")}
          </p>
        </nav>
        <div className="script-list">
          <VirtualList
            items={lines}
            keyOf={({ key }) => key}
            rowSize={44}
            within=".script-list"
            current={lines.findIndex(({ key }) => key === (edited.value ?? playing ?? sought))}
            align={(edited.value ?? playing) ? "auto" : "start"}
            onTop={setTop}
          >
            {(line) => (
              <ScriptLine
                line={line}
                edited={{
                  ...edited,
                  set: (key) => {
                    seek(undefined);
                    chosen.set(key);
                  },
                }}
                playing={line.key === playing}
              />
            )}
          </VirtualList>
          {script.data && lines.length === 0 && (
            <Empty
              icon={ScrollText}
              title={t("script.empty")}
              text={t(rows.length > 0 ? "script.noMatch" : "script.emptyText")}
            />
          )}
        </div>
      </div>
      {reworded.length > 0 && (
        <Notice tone="hint">
          <div className="row">
            <span className="grow" title={reworded.join(", ")}>
              {t("script.reworded", { count: reworded.length })}
            </span>
            <Button size="s" disabled={accept.isPending} onClick={() => accept.mutate()}>
              {t("script.accept")}
            </Button>
          </div>
        </Notice>
      )}
    </Page>
  );
}

interface PartProps {
  line: Line;
  current: boolean;
  onClick: () => void;
}

function Part({ line: { section }, current, onClick }: PartProps): ReactNode {
  return (
    <button
      type="button"
      className="side-link row"
      aria-current={current && "location"}
      onClick={onClick}
    >
      <span className="grow">{section.title}</span>
      <span className="caption">
        {section.rows.filter((row) => !row.isApproved).length || null}
      </span>
    </button>
  );
}
