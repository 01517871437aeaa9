import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Prompt } from "../controls/Prompt";

interface Props {
  onDiscard: () => void;
  onClose: () => void;
}

export function DiscardPrompt({ onDiscard, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Prompt
      danger
      title={t("editor.discardTitle")}
      action={t("editor.discard")}
      dismiss={t("editor.keepEditing")}
      run={onDiscard}
      onClose={onClose}
    >
      {t("editor.discardText")}
    </Prompt>
  );
}
