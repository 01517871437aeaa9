import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ImportedSecret, ImportedSecretState, SecretSource } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { MessageNotes, Note } from "../../shared/controls/Notice";
import { useProject } from "../../shared/project/project";
import { SecretPrompt, useSecretSlot } from "../credentials";

/** What a secret that was missing or in memory turns into, by where it is now. */
const SUPPLIED: Record<SecretSource, ImportedSecretState> = {
  keyring: "stored",
  vault: "stored",
  memory: "inMemory",
  variable: "kept",
  example: "kept",
};

/** Where each secret of a source went, and a way to enter those that it did not give. */
export function SecretOutcomes({ secrets }: { secrets: ImportedSecret[] }): ReactNode {
  return secrets.map((secret) => <Outcome key={secret.credential} secret={secret} />);
}

function Outcome({ secret }: { secret: ImportedSecret }): ReactNode {
  const { t } = useTranslation();
  const { credential, variable, failure } = secret;
  const name = useProject().credentials.find(({ id }) => id === credential)?.label || credential;
  const slot = useSecretSlot(credential);
  const [entering, setEntering] = useState(false);
  const isPending = secret.state === "missing" || secret.state === "inMemory";
  const state = isPending && slot?.source ? SUPPLIED[slot.source] : secret.state;

  return (
    <>
      <Note tone={state === "stored" || state === "kept" ? "ok" : "warning"}>
        {t(`import.secret.${state}`, { name, variable })}{" "}
        {state === "missing" && slot && (
          <Button variant="link" size="s" onClick={() => setEntering(true)}>
            {t("credentials.enter")}
          </Button>
        )}
      </Note>
      {state === "missing" && failure && <MessageNotes tone="error" messages={[failure]} />}
      {entering && slot && (
        <SecretPrompt
          credential={credential}
          label={name}
          slot={slot}
          onClose={() => setEntering(false)}
        />
      )}
    </>
  );
}
