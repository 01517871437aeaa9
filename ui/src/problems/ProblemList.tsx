import type { ReactNode } from "react";
import { ToneIcon } from "../controls/Notice";
import type { Problem } from "../generated/bindings";
import { useMessage } from "../i18n/useMessage";
import { useProject } from "../project/project";
import { subjectTitle } from "../project/subjects";
import { editorOf, useOpen } from "../shell/navigation";
import "./problems.css";

/** Problems of the saved project. A click opens the editor of the tool concerned. */
export function ProblemList({ problems }: { problems: Problem[] }): ReactNode {
  return (
    <ul className="problem-list">
      {problems.map((problem) => (
        <li key={JSON.stringify(problem)}>
          <ProblemLine problem={problem} />
        </li>
      ))}
    </ul>
  );
}

function ProblemLine({ problem: { severity, message, subject } }: { problem: Problem }): ReactNode {
  const project = useProject();
  const open = useOpen();
  const text = useMessage()(message);
  const content = (
    <>
      <ToneIcon tone={severity} />
      <span>
        {subject && <span className="medium">{subjectTitle(project, subject)} </span>}
        <span className="soft">{text}</span>
      </span>
    </>
  );
  if (!subject)
    return (
      <div className="problem" title={text}>
        {content}
      </div>
    );
  return (
    <button type="button" className="problem" title={text} onClick={() => open(editorOf(subject))}>
      {content}
    </button>
  );
}
