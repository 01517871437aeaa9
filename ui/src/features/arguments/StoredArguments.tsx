import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Draft, TestInput } from "../../generated/bindings";
import { useEngineQuery, useLastDefined } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { Group } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { type Binding, useBinding } from "../../shared/state/binding";
import { DescribedArguments } from "./ArgumentForm";
import { NO_INPUT } from "./noInput";

interface Props {
  label: string;
  /** Stands in for an empty set of arguments. */
  none: string;
  draft: Draft;
  /** As JSON text, or empty. */
  bind: Binding<string>;
}

/** Arguments that the project keeps as JSON, read and edited as fields. */
export function StoredArguments({ label, none, draft, bind }: Props): ReactNode {
  const { t } = useTranslation();
  const [editing, setEditing] = useState(false);
  const read = useEngineQuery("switch_arguments_view", {
    draft: useDebounced(draft),
    input: { ...NO_INPUT, json: bind.value || "{}" },
  });
  const input = useLastDefined(read.data) ?? NO_INPUT;
  const given = Object.entries({ ...input.values, ...input.literals }).map(([row, column]) =>
    t("common.cellOf", { row, column }),
  );
  return (
    <Group label={label}>
      <div className="row">
        <span className="text-small soft truncate">{given.join(" · ") || none}</span>
        <Button variant="link" size="s" icon={Pencil} onClick={() => setEditing(true)}>
          {t("test.setArguments")}
        </Button>
      </div>
      <Failure message={read.error} />
      <FieldProblems path={bind.path} />
      {editing && (
        <ArgumentsPrompt
          title={label}
          draft={draft}
          initial={input}
          onDone={bind.set}
          onClose={() => setEditing(false)}
        />
      )}
    </Group>
  );
}

interface PromptProps {
  title: string;
  draft: Draft;
  initial: TestInput;
  onDone: (json: string) => void;
  onClose: () => void;
}

function ArgumentsPrompt({ title, draft, initial, onDone, onClose }: PromptProps): ReactNode {
  const { t } = useTranslation();
  const input = useBinding(initial);
  const report = useEngineQuery("inspect", { draft });
  async function keep(): Promise<void> {
    const { json } = await call("switch_arguments_view", { draft, input: input.value });
    onDone(json ?? "");
  }
  return (
    <Prompt
      title={title}
      action={t("trace.doneEditing")}
      unsaved={input.value !== initial}
      run={keep}
      onClose={onClose}
    >
      {report.data && <DescribedArguments fields={report.data.arguments} input={input} />}
      <Failure message={report.error} />
    </Prompt>
  );
}
