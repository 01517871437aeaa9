import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { watchLockedVault } from "../../shared/backend/vaultGate";
import { useSecretHome } from "./useSecretHome";
import { VaultPrompt } from "./VaultPrompt";

/** What the window asks by itself where there is no keyring, whichever screen a secret came from. */
export function VaultQuestions(): ReactNode {
  return (
    <>
      <Offer />
      <Unlock />
    </>
  );
}

/** Declined once, it leaves the matter to the side bar and to the question on quitting. */
function Offer(): ReactNode {
  const { t } = useTranslation();
  const home = useSecretHome();
  const [isAnswered, setAnswered] = useState(false);
  if (isAnswered || !home || home.inMemory === 0) return null;
  const isNew = home.vault === "absent";
  return (
    <VaultPrompt
      isNew={isNew}
      title={t("vault.offer", { count: home.inMemory })}
      reason={t(isNew ? "vault.state.absent" : "vault.needed")}
      dismiss={t("vault.notNow")}
      onClose={() => setAnswered(true)}
    />
  );
}

function Unlock(): ReactNode {
  const { t } = useTranslation();
  const [waiting, setWaiting] = useState<{ answer: (isOpen: boolean) => void } | null>(null);
  useEffect(() => watchLockedVault(() => new Promise((answer) => setWaiting({ answer }))), []);
  return (
    waiting && (
      <VaultPrompt
        isNew={false}
        reason={t("vault.needed")}
        onOpen={() => waiting.answer(true)}
        onClose={() => {
          waiting.answer(false);
          setWaiting(null);
        }}
      />
    )
  );
}
