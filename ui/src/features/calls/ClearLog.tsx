import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Prompt } from "../../shared/controls/Prompt";
import { refreshProject } from "../../shared/project/project";

export function ClearLog(): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="m" onClick={() => setAsking(true)}>
        {t("calls.clear")}
      </Button>
      {asking && (
        <Prompt
          danger
          title={t("calls.clearTitle")}
          action={t("calls.clear")}
          run={() => call("clear_log", {}).then(refreshProject)}
          onClose={() => setAsking(false)}
        >
          {t("calls.clearText")}
        </Prompt>
      )}
    </>
  );
}
