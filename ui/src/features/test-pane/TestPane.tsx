import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Failure, Notice } from "../../shared/controls/Notice";
import { LabelledCheckbox } from "../../shared/controls/Toggles";
import { ViewSwitch } from "../../shared/editor/parts";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { ArgumentForm } from "../arguments";
import { CallRefusal } from "../credentials";
import { LeakNotices, leakingIn } from "../leaks";
import type { RowChanges } from "../mapping";
import { ResponsePicker, SaveResponse } from "../responses";
import {
  AnswerStage,
  Causes,
  Findings,
  ModelStage,
  RequestStage,
  Stages,
  VoiceStage,
} from "../trace";
import { SendButton } from "./SendButton";
import type { ToolTest } from "./useToolTest";
import "./test-pane.css";

interface Props {
  test: ToolTest;
  form: SharedKeys;
  /** The tool is being edited as JSON, and its sentences with it. */
  isJson?: boolean;
  rows: RowChanges;
  /** Set while a click in the answer makes a failure condition. */
  onPick?: (pointer: string) => void;
}

export function TestPane({ test, form, isJson, rows, onPick }: Props): ReactNode {
  const { t } = useTranslation();
  const { report, input, switchInput, send, trace } = test;
  const { onMap, onFix, onHide } = rows;
  const sent = trace !== null;
  const responses = form.at("savedResponses");

  function sendAfresh(): void {
    switchInput.reset();
    send.mutate();
  }

  return (
    <section className="pane pane-sunken" aria-label={t("test.title")}>
      <header className="test-header row">
        <h3>{t("test.title")}</h3>
        <ViewSwitch
          label={t("test.view")}
          json={input.value.json !== null}
          onSwitch={switchInput.mutate}
        />
        <div className="grow soft">
          <LabelledCheckbox bind={input.at("skipValidation")}>
            {t("test.skipValidation")}
          </LabelledCheckbox>
        </div>
        <SendButton
          label={t("test.send")}
          test={test.id}
          pending={send.isPending}
          onSend={sendAfresh}
        />
      </header>
      <div className="test-inputs stack tight">
        {report && <ArgumentForm report={report} input={input} />}
        <ResponsePicker
          names={responses.value.map(({ name }) => name).filter(Boolean)}
          bind={test.response}
        />
      </div>
      <div className="test-notices stack tight">
        <Failure message={switchInput.error ?? test.failure} />
        <CallRefusal message={send.error} retry={send.mutate} />
        {trace && !send.error && <Causes outcome={trace.outcome} causes={trace.causes} />}
        {trace?.changedSince && !send.isPending && (
          <Notice tone="warning">
            <p>
              {t("test.changedSince")}{" "}
              <Button once variant="link" size="s" onClick={sendAfresh}>
                {t("test.sendAgain")}
              </Button>
            </p>
          </Notice>
        )}
        {trace && <LeakNotices model={trace.model} onHide={onHide} />}
        <Failure message={rows.failure} />
      </div>
      <Stages stale={send.isPending || send.isError} after={trace && <Findings trace={trace} />}>
        <RequestStage request={trace?.request ?? null} done={sent} />
        <AnswerStage
          answer={trace?.answer ?? null}
          done={sent}
          savedResponse={trace?.savedResponse ?? null}
          aside={
            trace?.request && <SaveResponse testId={test.id} draft={test.draft} list={responses} />
          }
          durationMs={trace?.durationMs ?? 0}
          tree={
            trace
              ? {
                  rows: trace.tree,
                  state: test.tree,
                  leaking: leakingIn(trace.model),
                  onMap,
                  onPick,
                }
              : undefined
          }
        />
        <ModelStage trace={trace} definition={report?.definition ?? ""} kind={test.draft.kind} />
        <VoiceStage
          trace={trace}
          speech={isJson ? null : form}
          offers={report?.offers ?? []}
          onFix={onFix}
        />
      </Stages>
    </section>
  );
}
