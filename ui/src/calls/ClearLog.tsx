import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../backend/tauri";
import { Button } from "../controls/Button";
import { Prompt } from "../controls/Prompt";
import { refreshProject } from "../project/project";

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
