import { ChevronDown, Clock, Phone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Prompt } from "../../shared/controls/Prompt";
import { cityOf } from "../../shared/i18n/cityOf";
import { useFormat } from "../../shared/i18n/useFormat";
import { useBinding } from "../../shared/state/binding";
import { CallerNumberField, ClockField } from "../arguments";
import type { Rehearsal } from "../rehearsal-state";

type Pin = "now" | "callerNumber";

/** The clock and the caller's number that the call is played under. */
export function CallPins({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { now, timeZone, callerNumber } = rehearsal.view;
  const [edited, edit] = useState<Pin | null>(null);
  const pins = [
    { pin: "now", icon: Clock, text: `${format.wallClock(now)} · ${cityOf(timeZone)}` },
    { pin: "callerNumber", icon: Phone, text: callerNumber || t("rehearsal.noNumber") },
  ] as const;
  return (
    <>
      {pins.map(({ pin, icon, text }) => (
        <Button
          key={pin}
          size="s"
          className="pin"
          icon={icon}
          title={t(`test.${pin}`)}
          aria-label={t("common.cellOf", { row: t(`test.${pin}`), column: text })}
          aria-haspopup="dialog"
          data-pin={pin}
          disabled={rehearsal.busy}
          onClick={() => edit(pin)}
        >
          <span className="truncate">{text}</span>
          <ChevronDown />
        </Button>
      ))}
      {edited && <PinsPrompt rehearsal={rehearsal} first={edited} onClose={() => edit(null)} />}
    </>
  );
}

interface PromptProps {
  rehearsal: Rehearsal;
  first: Pin;
  onClose: () => void;
}

function PinsPrompt({ rehearsal: { view, play }, first, onClose }: PromptProps): ReactNode {
  const { t } = useTranslation();
  // The field would ask for seconds if it were given some.
  const shown = view.now.slice(0, "2026-04-10T10:15".length);
  const now = useBinding(shown);
  const callerNumber = useBinding(view.callerNumber);
  return (
    <Prompt
      title={t("rehearsal.pins")}
      action={t("rehearsal.replay")}
      incomplete={!now.value}
      run={() =>
        play({
          kind: "setCall",
          now: now.value === shown ? view.now : now.value,
          callerNumber: callerNumber.value.trim(),
        })
      }
      onClose={onClose}
    >
      <ClockField bind={now} autoFocus={first === "now"} />
      <CallerNumberField
        hint={t("common.optional")}
        bind={callerNumber}
        autoFocus={first === "callerNumber"}
      />
      <p className="text-small soft">{t("rehearsal.pinsText")}</p>
    </Prompt>
  );
}
