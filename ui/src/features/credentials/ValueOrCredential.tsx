import { ChevronDown, KeyRound, Pencil, Plus, RotateCcwKey } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { PairForm } from "../../generated/bindings";
import { Menu } from "../../shared/controls/Menu";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { Input } from "../../shared/form/Input";
import type { ValueProps } from "../../shared/form/PairsField";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";
import { NewCredential } from "./NewCredential";
import { SecretPrompt } from "./SecretPrompt";
import { useSecretSlot } from "./useSecretSlot";
import "./credentials.css";

interface Props<Row> extends Omit<ValueProps, "bind"> {
  bind: Binding<Row>;
  autoFocus?: boolean;
}

/** The value of a header or a fixed parameter: a typed text, or the credential that is sent in its place. */
export function ValueOrCredential<Row extends PairForm>({
  of,
  label,
  bind,
  completes,
  blank,
  autoFocus,
}: Props<Row>): ReactNode {
  const { t } = useTranslation();
  const cell = useCellLabel(of);
  const { credentials } = useProject();
  const { name, value, credential } = bind.value;
  const title = credentials.find(({ id }) => id === credential)?.label || credential;
  const slot = useSecretSlot(credential);
  const [step, setStep] = useState<"typing" | "creating" | "storing" | null>(null);
  const close = (): void => setStep(null);

  const pick = (id: string): void => bind.update((row) => ({ ...row, value: "", credential: id }));
  function type(): void {
    // The key goes too, or the row would differ from one that never had it.
    bind.update(({ credential: _dropped, ...row }) => row as Row);
    setStep("typing");
  }

  const choices = credentials.map(({ id, label }) => ({
    label: label || id,
    icon: KeyRound,
    checked: id === credential,
    run: () => pick(id),
  }));
  const others = [
    slot && {
      label: t(slot.source ? "credentials.replaceSecret" : "credentials.enter"),
      icon: RotateCcwKey,
      run: () => setStep("storing"),
    },
    { label: t("credentials.new"), icon: Plus, run: () => setStep("creating") },
    credential !== undefined && { label: t("credentials.typeValue"), icon: Pencil, run: type },
  ].filter((item) => typeof item === "object");

  return (
    <div className="row-value">
      {title === undefined && (
        <Input
          small
          mono
          bind={bind.at("value") as Binding<PairForm["value"]>}
          completes={completes}
          placeholder={t("common.value")}
          aria-label={label}
          autoFocus={autoFocus || step === "typing"}
        />
      )}
      {/* One button in both states, so that it keeps the focus. */}
      {!blank && (
        <Menu align={title === undefined ? "end" : "start"} groups={[choices, others]}>
          <button
            type="button"
            className={title === undefined ? "credential-offer" : "credential-chip row"}
            aria-label={cell(
              title === undefined ? t("credentials.use") : t("credentials.named", { name: title }),
            )}
            title={
              title === undefined ? t("credentials.use") : t("credentials.sent", { name: title })
            }
          >
            <KeyRound />
            {title !== undefined && (
              <>
                <span className="truncate">{title}</span>
                <ChevronDown />
              </>
            )}
          </button>
        </Menu>
      )}
      {step === "creating" && (
        <NewCredential
          start={{ label: name, secret: value.includes("{{") ? "" : value }}
          onCreated={pick}
          onClose={close}
        />
      )}
      {step === "storing" && credential !== undefined && slot && (
        <SecretPrompt
          credential={credential}
          label={title ?? credential}
          slot={slot}
          onClose={close}
        />
      )}
    </div>
  );
}
