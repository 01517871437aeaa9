import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { TextField } from "../../shared/form/Field";
import { type Binding, onSet } from "../../shared/state/binding";
import { useSecretHint, useSecretSlot } from "../credentials";

const DOTS = onSet("••••••••••••", () => {});

interface Props {
  label: string;
  credential: string;
  bind: Binding<string>;
}

/** A secret can be typed, never read back: a stored one shows as dots of a fixed length. */
export function SecretField({ label, credential, bind }: Props): ReactNode {
  const { t } = useTranslation();
  const hint = useSecretHint();
  const source = useSecretSlot(credential)?.source;
  const [replacing, setReplacing] = useState(false);

  if (!source || replacing || bind.value !== "") {
    return (
      <TextField
        key="typed"
        mono
        type="password"
        label={label}
        hint={hint}
        bind={bind}
        autoFocus={replacing}
        onBlur={() => setReplacing(false)}
        onFocus={() => setReplacing(true)}
      />
    );
  }
  return (
    <TextField
      mono
      readOnly
      tabIndex={-1}
      label={label}
      hint={t(`credentials.source.${source}`)}
      bind={DOTS}
      suffix={
        <Button variant="link" size="m" onClick={() => setReplacing(true)}>
          {t("credentials.replace")}
        </Button>
      }
    />
  );
}
