import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../../shared/backend/tauri";
import { Prompt } from "../../shared/controls/Prompt";
import { TextField } from "../../shared/form/Field";
import { refreshProject, useProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { useSecretHint } from "./useSecretHint";

interface Props {
  /** What the fields hold at first. */
  start?: { label: string; secret: string };
  onCreated?: (credential: string) => void;
  onClose: () => void;
}

export function NewCredential({ start, onCreated, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { environment } = useProject();
  const label = useBinding(start?.label ?? "");
  const secret = useBinding(start?.secret ?? "");
  // If the keyring refuses the secret, a second try must not add a second credential.
  const added = useRef<string>(null);

  async function create(): Promise<void> {
    added.current ??= await call("add_credential", { label: label.value.trim() });
    const credential = added.current;
    try {
      if (secret.value)
        await call("store_secret", { credential, environment, secret: secret.value });
    } finally {
      await refreshProject();
    }
    onCreated?.(credential);
  }

  return (
    <Prompt
      title={t("credentials.new")}
      action={t("welcome.createAction")}
      incomplete={!label.value.trim()}
      run={create}
      onClose={onClose}
    >
      <TextField autoFocus label={t("credentials.label")} bind={label} />
      <TextField
        mono
        type="password"
        label={t("credentials.secret")}
        hint={useSecretHint()}
        bind={secret}
      />
      {environment !== null && (
        <p className="caption">{t("credentials.forEnvironment", { environment })}</p>
      )}
    </Prompt>
  );
}
