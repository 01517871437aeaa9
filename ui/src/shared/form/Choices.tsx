import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Binding, useBinding } from "../state/binding";
import { Input } from "./Input";

/** The values of an enum, as chips. */
export function Choices({ bind, of }: { bind: Binding<string[]>; of: string }): ReactNode {
  const { t } = useTranslation();
  const typed = useBinding("");
  const commit = (): void => {
    const choice = typed.value.trim();
    if (choice && !bind.value.includes(choice)) bind.update((choices) => [...choices, choice]);
    typed.set("");
  };

  return (
    <div className="choices">
      {bind.value.map((choice) => (
        <span key={choice} className="badge">
          <span className="truncate">{choice}</span>
          <button
            type="button"
            aria-label={t("common.remove", { name: choice })}
            onClick={() => bind.update((choices) => choices.filter((other) => other !== choice))}
          >
            <X />
          </button>
        </span>
      ))}
      <Input
        small
        bind={typed}
        placeholder={t("common.addChoice")}
        aria-label={t("common.addChoiceTo", { row: of })}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit()}
      />
    </div>
  );
}
