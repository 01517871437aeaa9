import type { ActionForm } from "../../generated/bindings";
import { useEngineQuery, useLastDefined } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { type Binding, bind } from "../../shared/state/binding";

/** An action's fields. In the JSON view, those of the last text that could be read. */
export function useFieldsOf(action: ActionForm): ActionForm {
  const form = useDebounced(action);
  const read = useLastDefined(
    useEngineQuery("switch_action_view", { form }, { enabled: form.json !== null }).data,
  );
  return action.json === null ? action : (read ?? action);
}

/** The same to change, which in the JSON view rewrites the text. */
export function useFields(
  form: Binding<ActionForm>,
  onFailure: (form: ActionForm) => void,
): Binding<ActionForm> {
  const fields = useFieldsOf(form.value);
  if (form.value.json === null) return form;
  const update = (change: (fields: ActionForm) => ActionForm): void =>
    void call("switch_action_view", { form: form.value })
      .then((read) => call("switch_action_view", { form: change(read) }))
      .then(form.set, () => onFailure(form.value));
  return bind(fields, update, form.path);
}
