import type { ComponentType, ReactNode } from "react";
import type { Editor } from "../../generated/bindings";
import { Loaded } from "../controls/Loaded";
import { type FormOf, type OpenedForm, useOpenedForm } from "./useOpenedForm";

export interface EditorProps<Form> {
  opened: OpenedForm<Form>;
  onClose: () => void;
}

interface Props<E extends Editor> {
  editor: E;
  view: ComponentType<EditorProps<FormOf<E["kind"]>>>;
  onClose: () => void;
}

/** Shows an editor once its form is read, and starts it again when the file changes under it. */
export function Opened<E extends Editor>({ editor, view: View, onClose }: Props<E>): ReactNode {
  return (
    <Loaded query={useOpenedForm(editor)} onClose={onClose}>
      {(opened) => <View key={opened.key} opened={opened} onClose={onClose} />}
    </Loaded>
  );
}
