import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CheckKind, CheckView, Difference, Segment } from "../../generated/bindings";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { PlayButton, PlayFailure, textOf, usePlayback } from "../voice";
import { isSentence } from "./kinds";
import { useCheckWording } from "./useCheckWording";
import "./checks.css";

/** What a failed check expected and what happened, with the words that differ marked. */
export function Differences({ check: { id, differences } }: { check: CheckView }): ReactNode {
  // A forbidden text is in the failure's name, and what stands around it is JSON.
  if (differences.length === 0 || id.kind === "modelLacks") return null;
  return (
    <div className="word-differences stack tight">
      {differences.map((difference, index) => (
        <Sides key={index} kind={id.kind} difference={difference} />
      ))}
    </div>
  );
}

function Sides({ kind, difference }: { kind: CheckKind; difference: Difference }): ReactNode {
  const plain = usePlainName();
  const wording = useCheckWording();
  const { label, test, before, now } = difference;
  // A matcher or a limit was never said or sent, so it is no "before".
  const isRule = test !== "equals" || kind === "maxDurationMs";
  return (
    <div className="stack tight">
      {label && <p className="text-small medium">{plain(label)}</p>}
      <Side
        side={isRule ? "expected" : "before"}
        segments={before}
        worded={before && wording.expectation(kind, test, textOf(before))}
        spoken={isSentence(kind) && !isRule}
      />
      <Side
        side="now"
        segments={now}
        worded={now && wording.value(kind, textOf(now))}
        spoken={isSentence(kind)}
      />
    </div>
  );
}

interface SideProps {
  side: "before" | "expected" | "now";
  segments: Segment[] | null;
  /** Stands in for the segments. */
  worded: string | null;
  spoken: boolean;
}

function Side({ side, segments, worded, spoken }: SideProps): ReactNode {
  const { t } = useTranslation();
  const text = textOf(segments ?? []);
  const playback = usePlayback([{ text, role: "agent" }]);
  const Change = side === "now" ? "ins" : "del";
  const words = segments?.map(({ text, marked }, index) =>
    marked ? <Change key={index}>{text}</Change> : text,
  );
  return (
    <>
      <div className="side" data-side={side}>
        <span className="caption">{t(`checks.${side}`)}</span>
        <p>
          {worded ?? (text ? words : <i>{t(segments ? "common.emptyBody" : "checks.nothing")}</i>)}
        </p>
        {spoken && text && (
          <PlayButton
            round
            size="s"
            playback={playback}
            label={t(side === "now" ? "checks.playNow" : "checks.playBefore")}
          />
        )}
      </div>
      <PlayFailure playback={playback} />
    </>
  );
}
