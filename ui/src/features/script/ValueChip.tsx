import { Check, ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ScriptWord } from "../../generated/bindings";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { PlayWords } from "./PlayWords";

const READINGS = [
  "date",
  "time",
  "dateTime",
  "money",
  "cents",
  "round",
  "digits",
  "pairs",
  "phone",
  "list",
  "plain",
  "count",
  "words",
] as const;

interface Props {
  word: ScriptWord;
  choices: ScriptWord[];
  onChoose: (word: ScriptWord) => void;
  /** Absent for a value that takes no words of the user's. */
  onOwnWords?: () => void;
  onRemove: () => void;
}

/** A value in a sentence, which opens on the ways to read it. */
export function ValueChip({ word, choices, onChoose, onOwnWords, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const name = usePlainName()(word.value?.name ?? "");

  function title({ value }: ScriptWord): string {
    if (value?.reading === "round(0)") return t("script.reading.whole");
    const reading = value?.reading.replace("spell", "digits").split("(")[0];
    // A second list is the studio's own, which has no words around the fields.
    const firstList = choices.find((choice) => choice.value?.reading.startsWith("list("));
    if (reading === "list" && firstList?.value !== value) return t("script.reading.values");
    return t(
      `script.reading.${reading ? (READINGS.find((known) => known === reading) ?? "other") : "none"}`,
    );
  }

  return (
    <Popover.Root>
      <Popover.Trigger className="value-chip" title={name}>
        {word.text || name}
        <ChevronDown />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu readings"
          aria-label={t("script.readAs")}
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <p className="row">
            <b className="grow">{t("script.readAs")}</b>
            <span className="caption">{name}</span>
          </p>
          {choices.map((choice) => (
            <div key={choice.value?.reading} className="row">
              <Popover.Close className="menu-item grow" onClick={() => onChoose(choice)}>
                <span className="medium">{title(choice)}</span>
                <span className="grow truncate">{choice.text}</span>
                {choice.value?.reading === word.value?.reading && <Check />}
              </Popover.Close>
              <PlayWords size="s" text={choice.text} />
            </div>
          ))}
          {onOwnWords && (
            <Popover.Close className="menu-item" onClick={onOwnWords}>
              {t("script.ownWords")}…
            </Popover.Close>
          )}
          <Popover.Close className="menu-item tone-error" onClick={onRemove}>
            {t("script.removeValue")}
          </Popover.Close>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
