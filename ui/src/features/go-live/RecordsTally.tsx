import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RecordPlace, RecordTally, ToolTally, Trouble } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Fold } from "../../shared/controls/Fold";
import { Badge, Note } from "../../shared/controls/Notice";
import { useFormat } from "../../shared/i18n/useFormat";
import { useMessage } from "../../shared/i18n/useMessage";

const OUTCOMES = [
  ["ok", "ok"],
  ["failed", "error"],
  ["invalid", "warning"],
  ["blocked", "warning"],
] as const;
const MOST_SKIPPED = 200;

interface Props {
  onOpen: (place: RecordPlace) => void;
}

function nameOf({ file, index }: RecordPlace): string {
  const name = file.split(/[\\/]/).at(-1) ?? file;
  return index === 0 ? name : `${name} (${index + 1})`;
}

/** Many recorded calls, by tool. */
export function RecordsTally({ tally, onOpen }: Props & { tally: RecordTally }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  return (
    <section className="stack tight records-tally">
      <h2>{t("goLive.tally", { count: tally.records, troubled: tally.troubled })}</h2>
      {tally.tools.map((tool) => (
        <Tool key={tool.tool} tool={tool} onOpen={onOpen} />
      ))}
      {tally.notes.length > 0 && (
        <article className="card stack tight go-live-card">
          <h3>{t("goLive.allCalls")}</h3>
          <Troubles troubles={tally.notes} onOpen={onOpen} />
        </article>
      )}
      {tally.skipped.length > 0 && (
        <Fold defaultOpen title={t("goLive.skippedFiles", { count: tally.skipped.length })}>
          {tally.skipped.slice(0, MOST_SKIPPED).map(([file, fault]) => (
            <Note key={file} tone="warning">
              <span className="mono">{nameOf({ file, index: 0 })}</span> {say(fault)}
            </Note>
          ))}
        </Fold>
      )}
    </section>
  );
}

function Tool({ tool, onOpen }: Props & { tool: ToolTally }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <article className="card stack tight go-live-card">
      <header className="row wrap">
        <h3>{tool.title}</h3>
        <span className="caption grow">{t("goLive.toolCalls", { count: tool.calls })}</span>
        {OUTCOMES.filter(([outcome]) => tool[outcome] > 0).map(([outcome, tone]) => (
          <Badge
            key={outcome}
            tone={tone}
          >{`${t(`trace.outcome.${outcome}`)} · ${tool[outcome]}`}</Badge>
        ))}
        {tool.leaks > 0 && (
          <Badge tone="error">{`${t("goLive.fate.leaks")} · ${tool.leaks}`}</Badge>
        )}
      </header>
      <Troubles troubles={tool.troubles} onOpen={onOpen} />
      {tool.slowest.length > 0 && (
        <div className="row wrap">
          <span className="caption">{t("goLive.slowest")}</span>
          {tool.slowest.map(([wait, place], at) => (
            <Link key={at} place={place} label={format.milliseconds(wait)} onOpen={onOpen} />
          ))}
        </div>
      )}
    </article>
  );
}

function Troubles({ troubles, onOpen }: Props & { troubles: Trouble[] }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  return troubles.map(({ cause, count, records }, at) => (
    <Fold key={at} title={t("goLive.trouble", { number: count, cause: say(cause) })}>
      <div className="row wrap">
        {records.map((place, key) => (
          <Link key={key} place={place} label={nameOf(place)} onOpen={onOpen} />
        ))}
      </div>
    </Fold>
  ));
}

function Link({ place, label, onOpen }: Props & { place: RecordPlace; label: string }): ReactNode {
  return (
    <Button size="s" title={place.file} onClick={() => onOpen(place)}>
      <span className="truncate">{label}</span>
    </Button>
  );
}
