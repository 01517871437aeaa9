import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Prompt } from "../controls/Prompt";
import { useBinding } from "../state/binding";
import { TextField } from "./Field";

interface Props {
  name: string;
  rename: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function RenamePrompt({ name, rename, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const typed = useBinding(name);
  return (
    <Prompt
      title={t("common.renameTitle", { name })}
      action={t("common.rename")}
      incomplete={!typed.value.trim()}
      run={() => rename(typed.value.trim())}
      onClose={onClose}
    >
      <TextField
        label={t("common.newName")}
        bind={typed}
        autoFocus
        onFocus={(event) => event.target.select()}
      />
    </Prompt>
  );
}
