import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { refetch, useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Failure } from "../../shared/controls/Notice";
import { SelectField, SwitchField } from "../../shared/form/Field";
import { useFormat } from "../../shared/i18n/useFormat";
import { SettingsCard } from "./SettingsCard";

const LIMITS = [10, 50, 256, 1024, 4096];

export function LogSettings(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { data, error } = useEngineQuery("log_use", {});
  if (!data) return <Failure message={error} />;
  return (
    <SettingsCard
      title={t("calls.title")}
      stored={data.settings}
      save={(settings) => call("save_log_settings", { settings }).then(() => refetch("log_use"))}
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
  );
}
