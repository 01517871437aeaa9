import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ClientCertificate } from "../../generated/bindings";
import { refetch, useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button, RemoveButton } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { Group, TextField } from "../../shared/form/Field";
import { PathField } from "../../shared/form/PathField";
import { useRows } from "../../shared/form/useRows";
import type { Binding } from "../../shared/state/binding";
import { SettingsCard } from "./SettingsCard";

export function NetworkSettings(): ReactNode {
  const { t } = useTranslation();
  const { data, error } = useEngineQuery("network_settings", {});
  if (!data) return <Failure message={error} />;
  return (
    <SettingsCard
      title={t("settings.network")}
      stored={data}
      save={(settings) =>
        call("save_network_settings", { settings }).then(() => refetch("network_settings"))
      }
    >
      {(form) => (
        <>
          <TextField
            mono
            label={t("settings.proxy")}
            hint={t("settings.proxyHint")}
            placeholder="http://proxy.example.com:3128"
            bind={form.at("proxy")}
          />
          <PathField
            kind="file"
            label={t("settings.caFile")}
            hint={t("settings.caFileHint")}
            bind={form.at("caFile")}
          />
          <ClientCertificates bind={form.at("clientCertificates")} />
        </>
      )}
    </SettingsCard>
  );
}

function ClientCertificates({ bind }: { bind: Binding<ClientCertificate[]> }): ReactNode {
  const { t } = useTranslation();
  const { rows, add } = useRows(bind);
  const adding = (
    <Button
      size="s"
      variant="link"
      icon={Plus}
      onClick={() => add({ host: "", certificateFile: "", keyFile: "" })}
    >
      {t("settings.addCertificate")}
    </Button>
  );
  return (
    <Group label={t("settings.certificates")} hint={t("settings.certificatesHint")} aside={adding}>
      {rows.map(({ key, bind: row, fresh, remove }) => (
        <div key={key} className="client-certificate card stack">
          <RemoveButton name={row.value.host || t("settings.certificate")} onClick={remove} />
          <TextField
            mono
            label={t("settings.host")}
            placeholder="api.example.com"
            autoFocus={fresh}
            bind={row.at("host")}
          />
          <PathField
            kind="file"
            label={t("settings.certificate")}
            bind={row.at("certificateFile")}
          />
          <PathField
            kind="file"
            label={t("settings.privateKey")}
            hint={t("settings.privateKeyHint")}
            bind={row.at("keyFile")}
          />
        </div>
      ))}
    </Group>
  );
}
