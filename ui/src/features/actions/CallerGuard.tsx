import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ActionForm, Message } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Notice } from "../../shared/controls/Notice";
import { SwitchField } from "../../shared/form/Field";
import { useMessage } from "../../shared/i18n/useMessage";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";
import { BLANK_PARAM } from "./params";

interface Props {
  form: Binding<ActionForm>;
  /** Set when the action writes with no safeguard. */
  suggestion: Message | undefined;
}

export function CallerGuard({ form, suggestion }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { language } = useProject();
  const onlyIfAsked = form.at("onlyIfCallerAsks");

  function addConfirmation(): void {
    form.at("dynamicParams").update((params) => {
      let name = "confirmed";
      while (params.some((param) => param.name === name)) name = `caller_${name}`;
      // The model reads this, so it follows the callers' language and not the window's.
      const description = t("actions.confirmation", { lng: language });
      return [
        ...params,
        { ...BLANK_PARAM, name, description, type: "boolean", mustComeFromCaller: true },
      ];
    });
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
            <Button size="m" onClick={addConfirmation}>
              {t("actions.addConfirmation")}
            </Button>
          </div>
        </Notice>
      )}
    </div>
  );
}
