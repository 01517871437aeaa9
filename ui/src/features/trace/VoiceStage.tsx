import { Check, Pencil, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { TraceView, VoiceFix } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Badge } from "../../shared/controls/Notice";
import { FieldProblems } from "../../shared/form/FormProblems";
import { useFormat } from "../../shared/i18n/useFormat";
import { Utterance, useWording, VoiceFlags, type Wording } from "../voice";
import { Silence } from "./Meter";
import { type Speech, SpeechEditor } from "./SpeechEditor";
import { Stage } from "./Stage";
import { Unspoken } from "./Unspoken";
import { Variables } from "./Variables";
import { Waiting } from "./Waiting";

interface Props {
  trace: TraceView | null;
  speech: Speech | null;
  offers: string[];
  onFix?: (fix: VoiceFix) => void;
  /** Of the platform that made the call, in place of the project's. */
  wording?: Wording;
}

export function VoiceStage({ trace, speech, offers, onFix, wording }: Props): ReactNode {
  const { t } = useTranslation();
  const [editing, setEditing] = useState(false);
  const usual = useWording(trace?.speaksHidden ?? false);
  const waited = trace?.request ? trace : null;

  return (
    <Stage
      stage="voice"
      facts={waited && <BudgetBadge overMs={waited.durationMs - waited.budgetMs} />}
      aside={
        <>
          <Variables variables={trace?.variables ?? []} />
          {speech && (
            <Button
              variant="ghost"
              size="s"
              icon={editing ? Check : Pencil}
              onClick={() => setEditing(!editing)}
            >
              {t(editing ? "trace.doneEditing" : "trace.editSpeech")}
            </Button>
          )}
        </>
      }
    >
      <div className="box heard stack">
        {trace?.waiting && <Waiting segments={trace.waiting} />}
        <Spoken trace={trace} say={speech?.at("say").value} />
        {trace?.spoken && <p className="caption">{t(`trace.wording.${wording ?? usual}`)}</p>}
        <VoiceFlags flags={trace?.flags ?? []} onFix={onFix} />
        {speech && editing && (
          <SpeechEditor
            speech={speech}
            offers={offers.map((name) => ({ label: name, text: `{{${name}}}` }))}
            failed={trace?.outcome === "failed"}
          />
        )}
        {waited && <Silence durationMs={waited.durationMs} budgetMs={waited.budgetMs} />}
      </div>
      {speech && !editing && (
        <>
          <FieldProblems path={speech.at("say").path} />
          <FieldProblems path={speech.at("sayOnFailure").path} />
        </>
      )}
    </Stage>
  );
}

function Spoken({ trace, say }: { trace: TraceView | null; say?: string }): ReactNode {
  const { t } = useTranslation();
  if (trace?.spoken) return <Utterance segments={trace.spoken} />;
  if (!trace && say) return <p className="soft">{t("common.quoted", { text: say })}</p>;
  return <Unspoken call={trace} />;
}

function BudgetBadge({ overMs }: { overMs: number }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return overMs > 0 ? (
    <Badge tone="warning" icon={TriangleAlert}>
      {t("trace.overBudget", { duration: format.milliseconds(overMs) })}
    </Badge>
  ) : (
    <Badge tone="ok" icon={Check}>
      {t("trace.withinBudget")}
    </Badge>
  );
}
