import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../backend/queries";
import { type PathKind, pickPath } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Failure } from "../controls/Notice";
import type { Binding } from "../state/binding";
import { Field } from "./Field";
import { Input } from "./Input";

interface Props {
  label: string;
  hint?: string;
  kind: PathKind;
  bind: Binding<string>;
  autoFocus?: boolean;
  /** Takes the path that was browsed to, in place of the field. */
  onPick?: (path: string) => void;
}

export function PathField({
  label,
  hint,
  kind,
  bind,
  autoFocus,
  onPick = bind.set,
}: Props): ReactNode {
  const { t } = useTranslation();
  const browse = useTask(
    () => pickPath(kind, bind.value),
    (path) => path && onPick(path),
  );
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="stack tight">
          <div className="row">
            <Input {...control} mono className="grow" bind={bind} autoFocus={autoFocus} />
            <Button onClick={() => browse.mutate()}>{t("common.browse")}</Button>
          </div>
          <Failure message={browse.error} />
        </div>
      )}
    </Field>
  );
}
