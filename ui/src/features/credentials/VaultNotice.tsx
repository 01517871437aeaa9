import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Notice } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { useMessage } from "../../shared/i18n/useMessage";
import { refreshSecrets } from "../../shared/project/project";
import { useSecretHome } from "./useSecretHome";
import { VaultPrompt } from "./VaultPrompt";

/** Where there is no keyring: the choice between a vault and memory. */
export function VaultNotice(): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const home = useSecretHome();
  const [prompt, setPrompt] = useState<"create" | "unlock" | "forgotten" | null>(null);
  const close = (): void => setPrompt(null);
  const lock = useTask(() => call("lock_vault", {}), refreshSecrets);
  const setAside = useTask(() => call("set_vault_aside", {}), refreshSecrets);
  if (!home || (!home.noKeyring && home.vault === "absent")) return null;
  const { vault, noKeyring } = home;

  return (
    <Notice tone={vault === "open" ? "ok" : "warning"}>
      <p title={noKeyring ? say(noKeyring) : undefined}>{t(`vault.state.${vault}`)}</p>
      {setAside.data && vault === "absent" && <p>{t("vault.aside", { path: setAside.data })}</p>}
      <div className="row">
        {vault === "open" ? (
          <Button size="m" onClick={() => lock.mutate()}>
            {t("vault.lock")}
          </Button>
        ) : (
          <Button size="m" onClick={() => setPrompt(vault === "absent" ? "create" : "unlock")}>
            {t(vault === "absent" ? "vault.create" : "vault.unlock")}
          </Button>
        )}
        {vault === "locked" && (
          <Button size="m" variant="link" onClick={() => setPrompt("forgotten")}>
            {t("vault.forgotten")}
          </Button>
        )}
      </div>
      <Failure message={lock.error} />
      {(prompt === "create" || prompt === "unlock") && (
        <VaultPrompt isNew={prompt === "create"} onClose={close} />
      )}
      {prompt === "forgotten" && (
        <Prompt
          danger
          title={t("vault.forgotten")}
          action={t("vault.setAside")}
          run={() => setAside.mutateAsync()}
          onClose={close}
        >
          {t("vault.forgottenText")}
        </Prompt>
      )}
    </Notice>
  );
}
