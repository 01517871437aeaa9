import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { EventView, RehearsalView } from "../../generated/bindings";
import { hasBegun } from "../rehearsal-state";
import { GettingStarted } from "./GettingStarted";
import { Line } from "./Line";
import { Step } from "./Step";

interface Props {
  view: RehearsalView;
  /** The position of the event being played. */
  playing: number | undefined;
}

export function Transcript({ view: { events, budgetMs, withModel }, playing }: Props): ReactNode {
  const { t } = useTranslation();
  const list = useRef<HTMLOListElement>(null);
  const last = events.length - 1;

  useEffect(() => {
    if (playing !== undefined)
      list.current?.children[playing]?.scrollIntoView({ block: "nearest" });
  }, [playing]);

  // The latest event stays in sight, also when a notice or a form takes room under the call.
  useEffect(() => {
    const scroller = list.current?.parentElement;
    if (!scroller || last < 0) return;
    const observer = new ResizeObserver(() => scroller.scrollTo({ top: scroller.scrollHeight }));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [last]);

  function show(event: EventView, next: EventView | undefined): ReactNode {
    switch (event.kind) {
      case "node":
        return <p className="node-change caption">{t("rehearsal.atNode", { name: event.name })}</p>;
      case "line":
        return <Line line={event} />;
      case "step":
        return <Step step={event.step} next={next} budgetMs={budgetMs} />;
    }
  }

  return (
    <div className="pane-body stack" role="log" aria-label={t("rehearsal.transcript")}>
      <ol ref={list} className="transcript stack">
        {events.map((event, at) => (
          <li key={at} data-event={event.kind} aria-current={at === playing}>
            {show(event, events[at + 1])}
          </li>
        ))}
      </ol>
      {!hasBegun(events) && <GettingStarted withModel={withModel} />}
    </div>
  );
}
