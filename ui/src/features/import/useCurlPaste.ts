import { type ClipboardEvent, useState } from "react";
import type { Pasted, PasteLeftovers } from "../../generated/bindings";
import { type Task, useTask } from "../../shared/backend/queries";
import { pastedCredentials } from "../../shared/editor/pastedCredentials";
import { adoptOverview, useProject } from "../../shared/project/project";
import { useListEntry } from "../../shared/state/mountedList";

export interface CurlPaste {
  /** For the URL field. */
  onPaste: (event: ClipboardEvent<HTMLInputElement>) => void;
  task: Task<string, Pasted<unknown> | null>;
  hasAddedCredentials: boolean;
  /** The form's parameters that the command lacks, until the user has said whether they go. */
  leftovers: PasteLeftovers<unknown> | null;
  removeLeftovers: () => void;
  endQuestion: () => void;
}

/** Lets a curl command that is pasted into a URL field fill the whole form. */
export function useCurlPaste<Form>(
  read: (text: string) => Promise<Pasted<Form> | null>,
  fill: (pasted: Pasted<Form>) => void,
): CurlPaste {
  const known = useProject().credentials.map(({ id }) => id);
  const [added, setAdded] = useState<string[]>([]);
  const [asking, setAsking] = useState<Pasted<Form> | null>(null);
  useListEntry(pastedCredentials, added);
  const task = useTask(async (text: string) => {
    const field = document.activeElement;
    const pasted = await read(text);
    if (pasted) {
      const credentials = pasted.secrets.map(({ credential }) => credential);
      setAdded((earlier) => [...earlier, ...credentials.filter((id) => !known.includes(id))]);
      adoptOverview(pasted.overview);
      fill(pasted);
      setAsking(pasted);
    } else if (field === document.activeElement) {
      // Ordinary text after all. No other way of inserting it can be undone.
      document.execCommand("insertText", false, text.trim());
    }
    return pasted;
  });

  return {
    task,
    hasAddedCredentials: added.length > 0,
    leftovers: asking?.leftovers ?? null,
    removeLeftovers() {
      if (asking?.leftovers) fill({ ...asking, form: asking.leftovers.without });
    },
    endQuestion: () => setAsking(null),
    onPaste(event) {
      // The field would join the command's lines, and hold its secret.
      const text = event.clipboardData.getData("text/plain");
      if (!/curl/i.test(text)) return;
      event.preventDefault();
      task.mutate(text);
    },
  };
}
