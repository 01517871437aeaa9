import { Bookmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { AnswerView } from "../../generated/bindings";
import { Code, ExcerptCode } from "../../shared/code/Code";
import { Badge } from "../../shared/controls/Notice";
import { optionsOf } from "../../shared/controls/Select";
import { Segmented } from "../../shared/controls/Toggles";
import { useFormat } from "../../shared/i18n/useFormat";
import { useStatusLine } from "../../shared/i18n/useMessage";
import { headerLines } from "./RequestStage";
import { ResponseTree, type TreeProps } from "./ResponseTree";
import { Stage, StagePlaceholder } from "./Stage";

type View = "tree" | "text" | "headers";

interface Props {
  answer: AnswerView | null;
  /** The call has run, so no answer means that none came. */
  done: boolean;
  durationMs: number;
  /** The saved response that stood in for the API. */
  savedResponse?: string | null;
  tree?: TreeProps;
  aside?: ReactNode;
}

export function AnswerStage({
  answer,
  done,
  durationMs,
  savedResponse,
  tree,
  aside,
}: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const statusLine = useStatusLine();
  const [wanted, setWanted] = useState<View>("tree");
  const origin = savedResponse && (
    <p className="caption row origin">
      <Bookmark />
      {t("responses.answered", { name: savedResponse })}
    </p>
  );
  if (!answer) {
    return (
      <Stage stage="answer" aside={aside}>
        <StagePlaceholder>{t(done ? "trace.noAnswer" : "trace.answer.vacant")}</StagePlaceholder>
        {origin}
      </Stage>
    );
  }

  const views: View[] = tree?.rows.length ? ["tree", "text", "headers"] : ["text", "headers"];
  const view = views.includes(wanted) ? wanted : "text";
  const { status, reason, headers, body } = answer;

  return (
    <Stage
      stage="answer"
      enlargeable
      facts={
        <>
          <Badge tone={status >= 200 && status < 300 ? "ok" : "error"}>
            {statusLine(status, reason)}
          </Badge>
          <span className="mono faint" title={format.bytes(body.bytes)}>
            {format.milliseconds(durationMs)}
          </span>
        </>
      }
      aside={
        <>
          {aside}
          <Segmented
            label={t("trace.answerView")}
            value={view}
            options={optionsOf(views, (view) => t(`trace.view.${view}`))}
            onChange={setWanted}
          />
        </>
      }
    >
      {view === "tree" && tree ? (
        <ResponseTree {...tree} />
      ) : (
        <div className="box">
          {view === "headers" ? (
            <Code text={headerLines(headers)} />
          ) : (
            <ExcerptCode excerpt={body} />
          )}
        </div>
      )}
      {origin}
    </Stage>
  );
}
