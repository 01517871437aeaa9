import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Notice } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";
import { useProject } from "../../shared/project/project";
import { SecretPrompt } from "./SecretPrompt";
import { useSecretSlot } from "./useSecretSlot";
import { VaultPrompt } from "./VaultPrompt";

/** Why a call was not sent, with the remedy when a secret is the cause. */
export function CallRefusal({
  message,
  retry,
  plain,
}: {
  message: Message | null;
  retry: () => void;
  /** Leaves out what only an integrator can use. */
  plain?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useProject();
  const labelOf = (id: string): string => credentials.find((found) => found.id === id)?.label || id;
  const say = useMessage();
  switch (message?.code) {
    case "cancelled":
      return <Notice tone="hint">{say(message)}</Notice>;
    case "origin_not_approved":
      return (
        <Notice tone="warning">
          <p>{say(message)}</p>
          <AllowOrigin {...message.params} retry={retry} />
        </Notice>
      );
    case "missing_secret":
      return (
        <Notice tone="warning">
          <p>
            {plain
              ? t("credentials.neededLive", { name: labelOf(message.params.credential) })
              : say(message)}
          </p>
          <EnterSecret
            credential={message.params.credential}
            label={labelOf(message.params.credential)}
            retry={retry}
          />
        </Notice>
      );
    case "vault_locked":
      return <Unlock retry={retry} />;
    default:
      return <Failure message={message} />;
  }
}

interface RemedyProps {
  credential: string;
  retry: () => void;
}

function AllowOrigin({ credential, origin, retry }: RemedyProps & { origin: string }): ReactNode {
  const { t } = useTranslation();
  const { environment } = useProject();
  const allow = useTask(
    () => call("approve_origin", { credential, environment, origin }),
    () => retry(),
  );
  return (
    <>
      <div>
        <Button size="m" onClick={() => allow.mutate()}>
          {t("credentials.allow")}
        </Button>
      </div>
      <Failure message={allow.error} />
    </>
  );
}

function Unlock({ retry }: Pick<RemedyProps, "retry">): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  return (
    <Notice tone="warning">
      <p>{t("vault.state.locked")}</p>
      <div>
        <Button size="m" onClick={() => setAsking(true)}>
          {t("vault.unlock")}
        </Button>
      </div>
      {asking && <VaultPrompt isNew={false} onOpen={retry} onClose={() => setAsking(false)} />}
    </Notice>
  );
}

function EnterSecret({ credential, label, retry }: RemedyProps & { label: string }): ReactNode {
  const { t } = useTranslation();
  const slot = useSecretSlot(credential);
  const [entering, setEntering] = useState(false);
  if (!slot) return null;
  return (
    <div>
      <Button size="m" onClick={() => setEntering(true)}>
        {t("credentials.enter")}
      </Button>
      {entering && (
        <SecretPrompt
          credential={credential}
          label={label}
          slot={slot}
          onStored={retry}
          onClose={() => setEntering(false)}
        />
      )}
    </div>
  );
}
