import { ArrowRight, RotateCcw, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ApiChange, Message, Segment, ToolDrift } from "../../generated/bindings";
import { refetch, useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Note, ToneIcon } from "../../shared/controls/Notice";
import { useFormat } from "../../shared/i18n/useFormat";
import { useMessage } from "../../shared/i18n/useMessage";
import { editorOf, useOpen } from "../../shared/navigation/navigation";
import { adoptOverview, useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";

/** What the engine writes for a value that is not there. */
const GAP = "\ufffc";
const MOST_CHANGES = 30;
const LACKS_VALUE = new Set<Message["code"]>(["drift_needs_value", "drift_stand_in"]);

function breaks(change: ApiChange): boolean {
  return change.breaks.length + change.conditions.length > 0;
}

export function isBroken(tool: ToolDrift): boolean {
  return tool.changes.some(breaks);
}

/** With `onMore`, only the first tool that is broken. */
export function ApiChanges({ onMore }: { onMore?: () => void }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const view = useEngineQuery("drift_view", {}).data;
  const check = useTask(
    () => call("check_drift", {}),
    () => refetch("drift_view", "overview"),
  );
  const tools = view?.tools ?? [];
  const [broken, unchecked] = [
    tools.filter(isBroken),
    tools.filter(({ notChecked }) => notChecked),
  ];
  const checked = tools.length - unchecked.length;
  const shown = onMore
    ? broken.slice(0, 1)
    : [...broken, ...tools.filter((tool) => !isBroken(tool))];
  const left = unchecked.length + (view?.skipped.length ?? 0);

  return (
    <section className="stack tight api-changes" aria-label={t("goLive.changes")}>
      <header className="row">
        <h2>{t("goLive.changes")}</h2>
        <span className="caption grow truncate">
          {view && t("goLive.checked", { count: checked, time: format.time(view.at) })}
        </span>
        <Button
          once
          variant="link"
          size="m"
          icon={check.isPending ? X : RotateCcw}
          onClick={() => (check.isPending ? call("cancel", { test: "drift" }) : check.mutate())}
        >
          {t(check.isPending ? "common.cancel" : view ? "goLive.checkAgain" : "goLive.check")}
        </Button>
      </header>
      <Failure message={check.error?.code === "cancelled" ? null : check.error} />
      {!view && <p className="card go-live-card text-small soft">{t("goLive.checkText")}</p>}
      {shown.map((tool) => (
        <Tool key={tool.tool} tool={tool} brief={onMore !== undefined} />
      ))}
      {view && onMore && (broken.length !== 1 || left > 0) && (
        <div className="card go-live-card stack tight">
          {broken.length === 0 && checked > 0 && <Note tone="ok">{t("goLive.unbroken")}</Note>}
          {broken.length > 1 && (
            <Note tone="error">{t("goLive.moreBroken", { count: broken.length - 1 })}</Note>
          )}
          {left > 0 && <Note tone="warning">{t("goLive.unchecked", { count: left })}</Note>}
          <div>
            <Button variant="link" size="m" onClick={onMore}>
              {t("goLive.eachTool")}
            </Button>
          </div>
        </div>
      )}
      {view && !onMore && view.skipped.length > 0 && (
        <Note tone="warning">{t("goLive.skipped", { names: view.skipped.join(", ") })}</Note>
      )}
    </section>
  );
}

function Tool({ tool, brief }: { tool: ToolDrift; brief: boolean }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const open = useOpen();
  const project = useProject();
  const row = toolAt(project, tool.tool);
  const follow = useTask(() => call("follow_drift", { tool: tool.tool }), adoptOverview);
  const changes = [
    ...tool.changes.filter(breaks),
    ...tool.changes.filter((change) => !brief && !breaks(change)),
  ];
  const [tone, state] = isBroken(tool)
    ? (["error", "broken"] as const)
    : tool.notChecked
      ? (["warning", "unchecked"] as const)
      : (["ok", changes.length > 0 ? "harmless" : "same"] as const);
  return (
    <article className="card stack go-live-card">
      <h3 className="row">
        <ToneIcon tone={tone} />
        {t(`goLive.tool.${state}`, { title: tool.title })}
      </h3>
      {tool.notChecked && (
        <p className="text-small soft">
          {say(tool.notChecked)} {LACKS_VALUE.has(tool.notChecked.code) && t("goLive.testFirst")}
        </p>
      )}
      {changes.slice(0, MOST_CHANGES).map((change, at) => (
        <Change key={at} change={change} />
      ))}
      {changes.length > MOST_CHANGES && (
        <p className="caption">
          {t("goLive.moreChanges", { number: changes.length - MOST_CHANGES })}
        </p>
      )}
      {tool.heard && <Heard segments={tool.heard} isHeldBack={project.runsOn === "gateway"} />}
      <Failure message={follow.error} />
      {tone !== "ok" && row && (
        <div className="row">
          {tool.canFollow && (
            <Button once variant="primary" onClick={() => follow.mutate()}>
              {t("goLive.follow")}
            </Button>
          )}
          <Button
            variant={tool.canFollow ? "ghost" : undefined}
            onClick={() => open(editorOf(row.subject))}
          >
            {t("rehearsal.openTool")}
          </Button>
        </div>
      )}
    </article>
  );
}

function Change({ change }: { change: ApiChange }): ReactNode {
  const { t } = useTranslation();
  const { kind, path, to, types, unhidden, sentences } = change;
  return (
    <dl className="api-change text-small">
      <dt className="caption">{t(`goLive.change.${kind}`)}</dt>
      <dd className="row wrap mono">
        {types ? `${path} (${types[0]})` : path}
        {(to ?? types) && <ArrowRight />}
        <b>{to ?? types?.[1]}</b>
      </dd>
      {breaks(change) && (
        <>
          <dt className="caption">{t("goLive.breaks")}</dt>
          <dd title={sentences.join("\n")}>
            <span className="mono tone-model">
              {[...change.breaks, ...change.conditions].join(", ")}
            </span>
            {sentences.length > 0 && t("goLive.inSentences", { count: sentences.length })}
            {unhidden.length > 0 && (
              <Note tone="error">{t("goLive.unhidden", { names: unhidden.join(", ") })}</Note>
            )}
          </dd>
        </>
      )}
    </dl>
  );
}

function Heard({ segments, isHeldBack }: { segments: Segment[]; isHeldBack: boolean }): ReactNode {
  const { t } = useTranslation();
  const hasGap = segments.some(({ text }) => text.includes(GAP));
  return (
    <div className="box heard stack tight">
      <p className="caption">{t(hasGap && isHeldBack ? "goLive.heldBack" : "goLive.wouldHear")}</p>
      <p className="speech">
        {segments.map(({ text, marked }, at) =>
          text.includes(GAP) ? (
            <span key={at} className="no-value">
              {t("goLive.noValue")}
            </span>
          ) : marked ? (
            <mark key={at}>{text}</mark>
          ) : (
            text
          ),
        )}
      </p>
    </div>
  );
}
