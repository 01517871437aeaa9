import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { OwnWords } from "../../generated/bindings";
import { Prompt } from "../../shared/controls/Prompt";
import { TextField } from "../../shared/form/Field";
import { onSet, useBinding } from "../../shared/state/binding";

const COUNTS = ["none", "one", "several"] as const;

interface Props {
  start: OwnWords;
  apply: (own: OwnWords) => Promise<unknown>;
  onClose: () => void;
}

/** What is said for each count, or for each value. */
export function OwnWordsPrompt({ start, apply, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { value: own, set } = useBinding(start);
  return (
    <Prompt
      title={t("script.ownWords")}
      action={t("script.useWords")}
      run={() => apply(own)}
      onClose={onClose}
    >
      <p className="text-small soft">{t(`script.ownWords.${own.kind}`)}</p>
      {own.kind === "count"
        ? COUNTS.map((count) => (
            <TextField
              key={count}
              autoFocus={count === "none"}
              label={t(`script.label.${count}`)}
              bind={onSet(own[count], (said) => set({ ...own, [count]: said }))}
            />
          ))
        : own.pairs.map(([value, said], at) => (
            <TextField
              key={value}
              autoFocus={at === 0}
              label={value}
              bind={onSet(said, (next) =>
                set({ ...own, pairs: own.pairs.with(at, [value, next]) }),
              )}
            />
          ))}
    </Prompt>
  );
}
