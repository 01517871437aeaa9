import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Prompt } from "../../shared/controls/Prompt";
import { Switch } from "../../shared/controls/Toggles";
import { useMessage } from "../../shared/i18n/useMessage";
import { useNavigation } from "../../shared/navigation/navigation";
import { onSet } from "../../shared/state/binding";
import { useStudio } from "../../shared/state/studio";
import type { Rehearsal } from "../rehearsal-state";

/** Hands the agent's part to a model, or points to Settings when none is set. */
export function ModelSwitch({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const id = useId();
  const { go } = useNavigation();
  const { url, model } = useStudio().settings.chat;
  const [missing, setMissing] = useState(false);

  function change(withModel: boolean): void {
    if (withModel && !(url.trim() && model.trim())) {
      setMissing(true);
      return;
    }
    rehearsal.cancel();
    rehearsal.press({ kind: "useModel", withModel });
  }

  return (
    <span className="row end caption">
      <Switch id={id} bind={onSet(rehearsal.view.withModel, change)} />
      <label htmlFor={id} title={model}>
        {t("rehearsal.withModel")}
      </label>
      {missing && (
        <Prompt
          title={t("rehearsal.withModel")}
          action={t("rehearsal.openSettings")}
          run={() => go({ screen: "settings", intent: "setUpModel" })}
          onClose={() => setMissing(false)}
        >
          {say({ code: "no_model" })}
        </Prompt>
      )}
    </span>
  );
}
