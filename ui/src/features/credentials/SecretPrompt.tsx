import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SecretSlot } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { Prompt } from "../../shared/controls/Prompt";
import { TextField } from "../../shared/form/Field";
import { refreshProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { SharedSecret } from "./SharedSecret";
import { useSecretHint } from "./useSecretHint";

interface Props {
  credential: string;
  label: string;
  slot: SecretSlot;
  onStored?: () => void;
  onClose: () => void;
}

export function SecretPrompt({ credential, label, slot, onStored, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { environment, wanted } = slot;
  const secret = useBinding("");

  async function store(): Promise<void> {
    await call("store_secret", { credential, environment, secret: secret.value });
    await refreshProject();
    onStored?.();
  }

  return (
    <Prompt
      title={environment === null ? label : `${label} · ${environment}`}
      action={t("credentials.store")}
      incomplete={secret.value === ""}
      run={store}
      onClose={onClose}
    >
      <TextField
        mono
        autoFocus
        type="password"
        label={t("credentials.secret")}
        hint={useSecretHint()}
        bind={secret}
      />
      {slot.source !== null && <SharedSecret credential={credential} />}
      {wanted.length > 0 && (
        <div className="text-small">
          <p className="soft">{t("credentials.willAllow")}</p>
          <ul className="mono">
            {wanted.map((origin) => (
              <li key={origin}>{origin}</li>
            ))}
          </ul>
        </div>
      )}
    </Prompt>
  );
}
