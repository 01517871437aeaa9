import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm, Message } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Notice } from "../../shared/controls/Notice";
import { SwitchField } from "../../shared/form/Field";
import { useMessage } from "../../shared/i18n/useMessage";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";
import { hasConfirmation, withConfirmation } from "./confirmation";

interface Props {
  form: Binding<ActionForm>;
  /** Set when the action writes with no safeguard. */
  suggestion: Message | undefined;
}

export function CallerGuard({ form, suggestion }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { language, runsOn } = useProject();
  const onlyIfAsked = form.at("onlyIfCallerAsks");

  function addConfirmation(): void {
    form.at("dynamicParams").update((params) => withConfirmation(params, language));
    // Only the gateway can hold a call back for a no.
    if (runsOn !== "gateway") onlyIfAsked.set(true);
  }

  return (
    <div className="stack tight">
      <SwitchField
        label={t("actions.onlyIfAsked")}
        hint={t("actions.onlyIfAskedHint")}
        bind={onlyIfAsked}
      />
      {suggestion && (
        <Notice tone="warning">
          <p>{say(suggestion)}</p>
          <div className="row wrap">
            <Button size="m" onClick={() => onlyIfAsked.set(true)}>
              {t("actions.turnOn")}
            </Button>
            {!hasConfirmation(form.value.dynamicParams) && (
              <Button size="m" onClick={addConfirmation}>
                {t("actions.addConfirmation")}
              </Button>
            )}
          </div>
        </Notice>
      )}
    </div>
  );
}
