import type { FormEvent, ReactNode } from "react";
import { useTask } from "../../shared/backend/queries";
import { Failure } from "../../shared/controls/Notice";
import { type Binding, orElse, useBinding } from "../../shared/state/binding";
import { SaveRow } from "./SaveRow";

interface Props<T> {
  title: string;
  stored: T;
  /** Resolves once `stored` is up to date. */
  save: (edited: T) => Promise<unknown>;
  /** Controls at the end of the last line. */
  aside?: ReactNode;
  children: (form: Binding<T>) => ReactNode;
}

/** Settings that follow what is stored until they are edited, and are saved together. */
export function SettingsCard<T>({ title, stored, save, aside, children }: Props<T>): ReactNode {
  const edits = useBinding<T | null>(null);
  const form = orElse(edits, stored);
  const saving = useTask(
    () => save(form.value),
    () => edits.set(null),
  );
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    saving.mutate();
  };
  return (
    <form className="settings card stack" aria-label={title} onSubmit={submit}>
      <h2>{title}</h2>
      {children(form)}
      <Failure message={saving.error} />
      <SaveRow dirty={edits.value !== null} saved={saving.isSuccess}>
        {aside}
      </SaveRow>
    </form>
  );
}
