import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LinkForm } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField, TextField } from "../../shared/form/Field";
import { useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";
import { offerUndo } from "../../shared/project/undoOffers";
import { useBinding } from "../../shared/state/binding";
import { changeFlow, type LinkEdit } from "./flowActions";

export function LinkPrompt({
  edit: { from, old, to },
  onClose,
}: {
  edit: LinkEdit;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const project = useProject();
  const others = project.nodes.filter((name) => name !== from);
  const link = useBinding<LinkForm>(
    old ?? { to: to ?? others.at(-1) ?? "", when: "", after: "", rest: "" },
  );
  const { when, after } = link.value;
  const tools = allTools(project).map(({ reference, title }) => ({
    value: reference,
    label: t("flow.succeeded", { tool: title || reference }),
  }));
  const remove = useTask(
    () => changeFlow({ kind: "link", from, old, new: null }).then(offerUndo),
    onClose,
  );

  return (
    <Prompt
      title={t("flow.link", { from })}
      action={t("common.save")}
      incomplete={when.trim() === "" && after === ""}
      unsaved={when !== (old?.when ?? "") || after !== (old?.after ?? "")}
      run={() => changeFlow({ kind: "link", from, old, new: link.value })}
      onClose={onClose}
    >
      <SelectField label={t("flow.to")} bind={link.at("to")} options={optionsOf(others)} />
      <TextField
        autoFocus
        label={t("flow.when")}
        hint={t("flow.whenHint")}
        placeholder={t("flow.whenSample")}
        bind={link.at("when")}
      />
      <SelectField
        label={t("flow.after")}
        hint={t("flow.afterHint")}
        bind={link.at("after")}
        options={[{ value: "", label: t("flow.anyTime") }, ...tools]}
      />
      {old && (
        <div>
          <Button variant="link" size="m" onClick={() => remove.mutate()}>
            {t("flow.removeLink")}
          </Button>
        </div>
      )}
      <Failure message={remove.error} />
    </Prompt>
  );
}
