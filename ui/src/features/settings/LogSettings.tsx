import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { LogSettings as Settings } from "../../generated/bindings";
import { refetch, useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { SelectField, SwitchField } from "../../shared/form/Field";
import { useFormat } from "../../shared/i18n/useFormat";
import { SettingsCard } from "./SettingsCard";

const LIMITS = [10, 50, 256, 1024, 4096];

export function LogSettings(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { data, error } = useEngineQuery("log_use", {});
  const [isOffering, setOffering] = useState(false);
  if (!data) return <Failure message={error} />;
  const { settings: stored, withBodies: count } = data;

  async function save(settings: Settings): Promise<void> {
    await call("save_log_settings", { settings });
    await refetch("log_use");
    setOffering(stored.keepBodies && !settings.keepBodies && count > 0);
  }

  return (
    <>
      <SettingsCard
        title={t("calls.title")}
        stored={stored}
        save={save}
        aside={
          !stored.keepBodies &&
          count > 0 && (
            <Button onClick={() => setOffering(true)}>
              {t("settings.clearBodies", { count })}
            </Button>
          )
        }
      >
        {(form) => (
          <>
            <SelectField
              label={t("settings.logLimit")}
              hint={t("settings.logLimitHint", { size: format.bytes(data.bytes) })}
              bind={form.at("limitMebibytes")}
              options={LIMITS.map((size) => ({
                value: size,
                label: t("settings.mebibytes", { size }),
              }))}
            />
            <SwitchField
              label={t("settings.keepBodies")}
              hint={t("settings.keepBodiesHint")}
              bind={form.at("keepBodies")}
            />
          </>
        )}
      </SettingsCard>
      {isOffering && (
        <Prompt
          danger
          title={t("settings.clearBodiesTitle")}
          action={t("settings.clearBodies", { count })}
          dismiss={t("settings.keepEarlier")}
          run={() => call("clear_calls_with_bodies", {}).then(() => void refetch("log_use"))}
          onClose={() => setOffering(false)}
        >
          {t("settings.clearBodiesText", { count })}
        </Prompt>
      )}
    </>
  );
}
