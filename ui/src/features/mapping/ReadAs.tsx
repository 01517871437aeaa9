import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Input } from "../../shared/form/Input";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";

/** Only the gateway can read a value out before the model sees it, so no other project is offered this. */
export function ReadAs({ label, bind }: { label: string; bind: Binding<string> }): ReactNode {
  const { t } = useTranslation();
  const { runsOn } = useProject();
  const [wasUsed] = useState(bind.value !== "");
  const [asked, setAsked] = useState(false);
  if (!wasUsed && !asked && bind.value === "") {
    return (
      runsOn === "gateway" && (
        <div>
          <Button variant="link" size="s" aria-label={label} onClick={() => setAsked(true)}>
            {t("mapping.readAs")}
          </Button>
        </div>
      )
    );
  }
  return (
    <div className="row read-as">
      <span className="caption">{t("mapping.readAs")}</span>
      <Input small mono aria-label={label} placeholder="dateTime" autoFocus={asked} bind={bind} />
    </div>
  );
}
