import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CheckForm, CheckId, CheckView } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { onSet } from "../../shared/state/binding";
import { CheckFields } from "./CheckFields";
import { changeCheck } from "./changeCheck";
import { keyOf } from "./kinds";
import { useCheckWording } from "./useCheckWording";

interface Props {
  title: string;
  action: string;
  id: CheckId;
  onClose: () => void;
  /** Says which check it is, or lets the user choose. */
  children: ReactNode;
}

export function CheckPrompt({ title, action, id, onClose, children }: Props): ReactNode {
  const stored = useEngineQuery("check_form", { id });
  const [edits, setEdits] = useState<{ of: string; form: CheckForm } | null>(null);
  const form = edits?.of === keyOf(id) ? edits.form : stored.data;
  return (
    <Prompt
      size="medium"
      title={title}
      action={action}
      incomplete={!form}
      unsaved={edits !== null}
      run={() => form && changeCheck({ kind: "save", form })}
      onClose={onClose}
    >
      {children}
      {form && (
        <CheckFields
          key={keyOf(id)}
          form={onSet(form, (form) => setEdits({ of: keyOf(id), form }))}
        />
      )}
      <Failure message={stored.error} />
    </Prompt>
  );
}

export function EditCheck({
  check: { id, subject },
  onClose,
}: {
  check: CheckView;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const wording = useCheckWording();
  return (
    <CheckPrompt title={t("checks.editTitle")} action={t("common.save")} id={id} onClose={onClose}>
      <div>
        <b>{wording.name(id)}</b>
        <p className="caption">{wording.place(id.step, subject)}</p>
      </div>
    </CheckPrompt>
  );
}
