import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Task } from "../../shared/backend/queries";
import { MessageNotes, Note } from "../../shared/controls/Notice";
import { Input } from "../../shared/form/Input";
import { useFormat } from "../../shared/i18n/useFormat";
import { useBinding } from "../../shared/state/binding";
import { CallRefusal } from "../credentials";
import { SendButton } from "../test-pane";
import { AnswerStage, RequestStage, Stage, Stages } from "../trace";
import { type TimedTest, Verdict } from "./Verdict";

interface Props {
  test: string;
  oauth: boolean;
  /** Takes the path to GET, which OAuth ignores. */
  connect: Task<string, TimedTest>;
  /** The settings have changed since the last test. */
  outdated: boolean;
}

export function ConnectionPane({ test, oauth, connect, outdated }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const path = useBinding("");
  const result = connect.data;
  const run = (): void => connect.mutate(path.value);

  return (
    <section className="pane pane-sunken" aria-label={t("service.result")}>
      <header className="test-header row">
        <h3 className="grow">{t("service.result")}</h3>
        <span className="grow" />
        <SendButton
          label={t("service.test")}
          test={test}
          pending={connect.isPending}
          onSend={run}
        />
      </header>
      <div className="test-inputs connection stack tight">
        {!oauth && (
          <Input
            mono
            prefix={<span className="method">GET</span>}
            placeholder="/"
            aria-label={t("service.testPath")}
            bind={path}
          />
        )}
        {connect.isIdle && (
          <p className="caption">{t(oauth ? "service.testOAuthHint" : "service.testPathHint")}</p>
        )}
        <CallRefusal message={connect.error} retry={run} />
        {result && <Verdict result={result} />}
        {result && outdated && <Note tone="warning">{t("service.outdated")}</Note>}
        {result && <MessageNotes tone="warning" messages={result.warnings} />}
      </div>
      <Stages stale={result && outdated}>
        <RequestStage request={result?.request ?? null} done={false} />
        <AnswerStage
          answer={result?.answer ?? null}
          done={result !== undefined}
          durationMs={result?.durationMs ?? 0}
        />
        <Stage stage="model">
          <div className="box seen">
            <p className="prose">{t("service.modelSees")}</p>
          </div>
        </Stage>
        <Stage stage="voice">
          <p className="box heard text-small">
            {result?.grant
              ? t("service.tokenSilence", { duration: format.milliseconds(result.durationMs) })
              : t(oauth ? "service.tokenSilenceUnknown" : "service.noSilence")}
          </p>
        </Stage>
      </Stages>
    </section>
  );
}
