import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { CheckKind, CheckView, EventView } from "../../generated/bindings";
import { MessageNotes, Note } from "../../shared/controls/Notice";
import type { Rehearsal } from "../rehearsal-state";
import { Failures } from "./Failures";
import { GettingStarted } from "./GettingStarted";
import { hasBegun } from "./hasBegun";
import { Line } from "./Line";
import { OpenSource } from "./OpenSource";
import { Step } from "./Step";

/** A wish to see an event. Each is a new object, so that the same one can be asked for twice. */
export interface Sought {
  at: number;
  /** Which of its failures. */
  kind: CheckKind;
}

interface Props {
  rehearsal: Rehearsal;
  /** The position of the event being played. */
  playing: number | undefined;
  sought: Sought | null;
}

/** An open tool call can be taller than the pane, so each part wins over the one around it. */
function reveal(item: Element | undefined, kind?: CheckKind): void {
  const verdict = item?.querySelector(kind ? `[data-check=${kind}]` : "[data-check]");
  for (const part of [item, verdict?.closest(".failures"), verdict])
    part?.scrollIntoView({ block: "nearest" });
}

export function Transcript({ rehearsal, playing, sought }: Props): ReactNode {
  const { t } = useTranslation();
  const { events, checks, scenario, unsaved, budgetMs, withModel } = rehearsal.view;
  const list = useRef<HTMLOListElement>(null);
  const count = events.length;
  const placeOf = ({ event }: CheckView): number => event ?? count;
  const failed = checks.filter(({ passed }) => !passed);
  const failedAt = (at: number): CheckView[] => failed.filter((check) => placeOf(check) === at);
  const unplayed = scenario?.unplayed ?? 0;

  useEffect(() => {
    if (playing !== undefined)
      list.current?.children[playing]?.scrollIntoView({ block: "nearest" });
  }, [playing]);

  // One that dates from before this call was opened is not for it.
  const stale = useRef(sought);
  useEffect(() => {
    const item = sought && sought !== stale.current && list.current?.children[sought.at];
    if (!(item instanceof HTMLElement)) return;
    item.focus({ preventScroll: true });
    reveal(item, sought?.kind);
  }, [sought]);

  // A scenario shows its first failure. A call in progress shows its latest event, also when a
  // notice or a form takes room under it.
  const firstFailure = failed.length > 0 && !unsaved ? Math.min(...failed.map(placeOf)) : null;
  const follow = useEffectEvent((scroller: HTMLElement) => {
    if (firstFailure === null) scroller.scrollTo({ top: scroller.scrollHeight });
  });
  useEffect(() => {
    const scroller = list.current?.parentElement;
    if (!scroller || count === 0) return;
    const observer = new ResizeObserver(() => follow(scroller));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [count]);
  useEffect(() => {
    if (firstFailure !== null) reveal(list.current?.children[firstFailure]);
  }, [firstFailure]);

  function show(event: EventView, at: number): ReactNode {
    const trouble = { failed: failedAt(at), source: <OpenSource events={events} at={at} /> };
    switch (event.kind) {
      case "node":
        return (
          <div className="stack tight">
            <p className="node-change caption">{t("rehearsal.atNode", { name: event.name })}</p>
            <MessageNotes tone="error" messages={event.fault ? [event.fault] : []} />
            <Failures framed {...trouble} />
          </div>
        );
      case "leak":
        return <Failures framed {...trouble} />;
      case "line":
        return <Line line={event} at={at} rehearsal={rehearsal} {...trouble} />;
      case "step":
        return (
          <Step
            step={event.step}
            next={events[at + 1]}
            budgetMs={budgetMs}
            expected={checks.some(
              (check) => check.event === at && check.id.kind === "outcome" && check.passed,
            )}
            sought={sought?.at === at ? sought : null}
            {...trouble}
          />
        );
    }
  }

  return (
    <div className="pane-body stack" role="log" aria-label={t("rehearsal.transcript")}>
      <ol ref={list} className="transcript stack">
        {events.map((event, at) => (
          <li
            key={at}
            data-event={event.kind}
            aria-current={at === playing}
            tabIndex={-1}
            data-holds-focus
          >
            {show(event, at)}
          </li>
        ))}
        {(failedAt(count).length > 0 || unplayed > 0) && (
          <li className="stack tight" data-event="end" tabIndex={-1}>
            <Failures framed failed={failedAt(count)} source={null} />
            {unplayed > 0 && (
              <Note tone="warning">{t("rehearsal.unplayed", { count: unplayed })}</Note>
            )}
          </li>
        )}
      </ol>
      {!scenario && !hasBegun(events) && <GettingStarted withModel={withModel} />}
    </div>
  );
}
