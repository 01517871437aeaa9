import { lazy, type ReactNode, Suspense } from "react";
import type { Binding } from "../state/binding";
import { FieldProblems } from "./FormProblems";

const CodeEditor = lazy(() => import("../code/CodeEditor"));

export function JsonField({ label, bind }: { label: string; bind: Binding<string> }): ReactNode {
  return (
    <div>
      <div className="json-field mono">
        <Suspense>
          <CodeEditor label={label} value={bind.value} onChange={bind.set} />
        </Suspense>
      </div>
      <FieldProblems path={bind.path} />
    </div>
  );
}
