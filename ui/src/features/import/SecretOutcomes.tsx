import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ImportedSecret, ImportedSecretState, SecretSource } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { MessageNotes, Note } from "../../shared/controls/Notice";
import { SecretPrompt, useSecretSlot } from "../credentials";
import { OtherSecret } from "./OtherSecret";

/** What a secret that was missing or in memory turns into, by where it is now. */
const SUPPLIED: Record<SecretSource, ImportedSecretState> = {
  keyring: "stored",
  vault: "stored",
  memory: "inMemory",
  variable: "kept",
  example: "kept",
};

interface Props {
  secrets: ImportedSecret[];
  onReplaced?: () => void;
}

/** Where each secret of a source went, and a way to enter those that it did not give. */
export function SecretOutcomes({ secrets, onReplaced }: Props): ReactNode {
  return secrets.map((secret) =>
    secret.differs ? (
      <OtherSecret key={secret.credential} secret={secret} onReplaced={onReplaced} />
    ) : (
      <Outcome key={secret.credential} secret={secret} />
    ),
  );
}

function Outcome({ secret }: { secret: ImportedSecret }): ReactNode {
  const { t } = useTranslation();
  const { credential, label: name, variable, failure } = secret;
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
