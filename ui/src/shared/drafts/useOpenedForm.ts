import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import type { Editor, Edits, Message, Seen } from "../../generated/bindings";
import { useLastDefined } from "../backend/queries";
import { call } from "../backend/tauri";

export type FormOf<Kind extends Editor["kind"]> = Extract<Edits, { kind: Kind }>["form"];

/** What an editor starts from. */
export interface OpenedForm<Form> {
  /** Changes when the editor must start again. */
  key: number;
  stored: Form;
  /** The draft that an earlier window left, or else what is stored. */
  initial: Form;
  recoveredAt: number | null;
  /** The revision that `initial` was made from. */
  seen: Seen;
  reload: () => void;
}

export function useOpenedForm<E extends Editor>(
  editor: E,
): { data: OpenedForm<FormOf<E["kind"]>> | undefined; error: Message | null } {
  const id = useId();
  const [key, setKey] = useState(0);
  const { data, error } = useQuery({
    queryKey: ["open_editor", id, key],
    async queryFn(): Promise<OpenedForm<FormOf<E["kind"]>>> {
      const { revision, stored, draft } = await call("open_editor", { editor });
      const form = (edits: Edits): FormOf<E["kind"]> => edits.form as FormOf<E["kind"]>;
      return {
        key,
        stored: form(stored),
        initial: form(draft?.edits ?? stored),
        recoveredAt: draft?.at ?? null,
        seen: draft?.seen ?? { editor, revision },
        reload: () => setKey(key + 1),
      };
    },
    structuralSharing: false,
  });
  const last = useLastDefined(data);
  return { data: error ? undefined : last, error };
}
