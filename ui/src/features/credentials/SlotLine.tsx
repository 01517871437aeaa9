import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SecretSlot } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Badge, Failure, TONE_ICONS, ToneIcon } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { refreshProject } from "../../shared/project/project";
import { SecretPrompt } from "./SecretPrompt";
import { useSecretHome } from "./useSecretHome";

interface Props {
  credential: string;
  label: string;
  slot: SecretSlot;
}

/** A credential in one environment: where its secret is, and where it may be sent. */
export function SlotLine({ credential, label, slot }: Props): ReactNode {
  const { t } = useTranslation();
  const [prompt, setPrompt] = useState<"store" | "forget" | null>(null);
  const close = (): void => setPrompt(null);
  const { environment, source } = slot;
  const tone = source === null || source === "memory" ? "warning" : "ok";
  // Nobody can tell what a locked vault holds.
  const isUnknown = useSecretHome()?.vault === "locked" && source === null;
  const entered = source === "keyring" || source === "vault" || source === "memory";

  return (
    <li className="slot">
      <span className="medium truncate" title={environment ?? undefined}>
        {environment ?? t("credentials.secret")}
      </span>
      <span className="row">
        <Badge tone={tone} icon={TONE_ICONS[tone]}>
          {t(isUnknown ? "vault.home.locked" : `credentials.source.${source ?? "none"}`)}
        </Badge>
      </span>
      <Origins credential={credential} slot={slot} />
      <span className="row end">
        {entered && (
          <Button size="m" variant="ghost" onClick={() => setPrompt("forget")}>
            {t("credentials.forget")}
          </Button>
        )}
        <Button size="m" onClick={() => setPrompt("store")}>
          {t(source === null ? "credentials.enter" : "credentials.replace")}
        </Button>
      </span>
      {prompt === "store" && (
        <SecretPrompt credential={credential} label={label} slot={slot} onClose={close} />
      )}
      {prompt === "forget" && (
        <Prompt
          danger
          title={t("credentials.forgetTitle")}
          action={t("credentials.forget")}
          run={() => call("forget_secret", { credential, environment }).then(refreshProject)}
          onClose={close}
        >
          {t("credentials.forgetText", { name: label })}
        </Prompt>
      )}
    </li>
  );
}

function Origins({ credential, slot }: Omit<Props, "label">): ReactNode {
  const { t } = useTranslation();
  const { environment, source, origins, wanted } = slot;
  const toggle = useTask(
    (origin: string) =>
      call(origins.includes(origin) ? "revoke_origin" : "approve_origin", {
        credential,
        environment,
        origin,
      }),
    refreshProject,
  );

  return (
    <div className="stack tight">
      {[...origins, ...wanted].map((origin) => {
        const approved = origins.includes(origin);
        return (
          <div key={origin} className="row wrap">
            <ToneIcon tone={approved ? "ok" : "warning"} />
            <span className="mono truncate">{origin}</span>
            <span className="caption">
              {t(approved ? "credentials.allowed" : "credentials.notAllowed")}
            </span>
            {source !== null && (
              <Button variant="link" size="s" onClick={() => toggle.mutate(origin)}>
                {t(approved ? "credentials.revoke" : "credentials.allow")}
              </Button>
            )}
          </div>
        );
      })}
      <Failure message={toggle.error} />
    </div>
  );
}
