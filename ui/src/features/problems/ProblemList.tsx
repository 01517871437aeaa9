import type { ReactNode } from "react";
import type { Problem } from "../../generated/bindings";
import { ToneIcon } from "../../shared/controls/Notice";
import { Remedies } from "../../shared/form/Remedies";
import { useMessage } from "../../shared/i18n/useMessage";
import { editorOf, type Place, useNavigation, useOpen } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { subjectTitle } from "../../shared/project/subjects";
import "./problems.css";

/** Problems of the saved project. A click leads to the tool, the node or the scenario concerned. */
export function ProblemList({
  problems,
  withRemedies,
}: {
  problems: Problem[];
  withRemedies?: boolean;
}): ReactNode {
  return (
    <ul className="problem-list">
      {problems.map((problem) => (
        <li key={JSON.stringify(problem)}>
          <ProblemLine problem={problem} />
          {withRemedies && <Remedies remedies={problem.remedies} />}
        </li>
      ))}
    </ul>
  );
}

function placeOf(field: string): Place | null {
  const [list, index] = field.split(".");
  const item = index === undefined ? undefined : Number(index);
  if (list === "agents") return { screen: "agents", item };
  return list === "scenarios" ? { screen: "rehearsal", item } : null;
}

function ProblemLine({
  problem: { severity, message, subject, field },
}: {
  problem: Problem;
}): ReactNode {
  const project = useProject();
  const open = useOpen();
  const { go } = useNavigation();
  const place = subject ? null : placeOf(field);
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
  const follow = (): void => {
    open(subject && editorOf(subject));
    if (place) go(place);
  };
  if (!subject && !place)
    return (
      <div className="problem" title={text}>
        {content}
      </div>
    );
  return (
    <button type="button" className="problem" title={text} onClick={follow}>
      {content}
    </button>
  );
}
