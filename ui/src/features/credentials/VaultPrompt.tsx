import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../../shared/backend/tauri";
import { Prompt } from "../../shared/controls/Prompt";
import { TextField } from "../../shared/form/Field";
import { refreshSecrets } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";

interface Props {
  /** A new passphrase is typed twice, since nothing can recover it. */
  isNew: boolean;
  /** For a prompt that the user did not ask for. */
  title?: string;
  reason?: string;
  dismiss?: string;
  onOpen?: () => void;
  onClose: () => void;
}

export function VaultPrompt({ isNew, title, reason, dismiss, onOpen, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [passphrase, again] = [useBinding(""), useBinding("")];
  const differs = isNew && again.value !== passphrase.value;
  const action = t(isNew ? "vault.create" : "vault.unlock");

  async function unlock(): Promise<void> {
    await call("unlock_vault", { passphrase: passphrase.value });
    await refreshSecrets();
    onOpen?.();
  }

  return (
    <Prompt
      title={title ?? action}
      dismiss={dismiss}
      action={action}
      incomplete={passphrase.value === "" || differs}
      run={unlock}
      onClose={onClose}
    >
      {reason && <p>{reason}</p>}
      {isNew && <p className="text-small soft">{t("vault.createText")}</p>}
      <TextField autoFocus type="password" label={t("vault.passphrase")} bind={passphrase} />
      {isNew && (
        <TextField
          type="password"
          label={t("vault.again")}
          hint={differs && again.value ? t("vault.differs") : undefined}
          bind={again}
        />
      )}
    </Prompt>
  );
}
