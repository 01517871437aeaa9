import type { ReactNode } from "react";
import { onDemand } from "../controls/onDemand";
import type { Binding } from "../state/binding";
import { FieldProblems } from "./FormProblems";

const CodeEditor = onDemand(async () => (await import("../code/CodeEditor")).CodeEditor);

export function JsonField({ label, bind }: { label: string; bind: Binding<string> }): ReactNode {
  return (
    <div>
      <div className="json-field mono">
        <CodeEditor label={label} value={bind.value} onChange={bind.set} />
      </div>
      <FieldProblems path={bind.path} />
    </div>
  );
}
