import { ArrowRight } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { Replacement } from "../../generated/bindings";
import { Checkbox } from "../../shared/controls/Toggles";
import { type Binding, onSet } from "../../shared/state/binding";

const ALWAYS = onSet(true, () => {});
const DOTS = "••••••••";

interface Props {
  found: Replacement;
  tick: Binding<boolean>;
  /** The one row that the Tab key reaches. */
  current: boolean;
}

export function PersonalValue({
  found: { kind, field, value, standIn },
  tick,
  current,
}: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const isSecret = kind === "secret";
  const real = isSecret ? DOTS : value;
  const saved = isSecret ? t("personal.never") : tick.value ? standIn : t("personal.kept");
  const kindName = t(`personal.kind.${kind}`);
  return (
    <label className="personal-value table-cells" htmlFor={id} data-kind={kind}>
      <Checkbox
        id={id}
        bind={isSecret ? ALWAYS : tick}
        tabIndex={current ? 0 : -1}
        aria-disabled={isSecret}
        aria-label={t("common.cellOf", { row: kindName, column: isSecret ? field : value })}
        aria-describedby={`${id}-saved`}
      />
      <span className="truncate" title={kindName}>
        {kindName}
      </span>
      <span className="soft truncate" title={field}>
        {field}
      </span>
      <span className="truncate" title={real}>
        {real}
      </span>
      <ArrowRight className="faint" />
      <span
        id={`${id}-saved`}
        className={tick.value ? "medium truncate" : "tone-warning truncate"}
        title={saved}
      >
        {saved}
      </span>
    </label>
  );
}
