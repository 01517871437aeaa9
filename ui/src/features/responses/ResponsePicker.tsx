import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Note } from "../../shared/controls/Notice";
import { optionsOf } from "../../shared/controls/Select";
import { SelectField } from "../../shared/form/Field";
import { useProject } from "../../shared/project/project";
import type { Binding } from "../../shared/state/binding";

interface Props {
  names: string[];
  /** More choices, for which the tool has no saved response yet. */
  simulated?: string[];
  /** Null lets the arguments select one. */
  bind: Binding<string | null>;
}

/** Which saved response answers. Live, there is nothing to pick. */
export function ResponsePicker({ names, simulated = [], bind }: Props): ReactNode {
  const { t } = useTranslation();
  if (!useProject().offline) return null;
  if (names.length === 0) return <Note tone="hint">{t("responses.noneToPick")}</Note>;
  return (
    <SelectField
      small
      icon={Bookmark}
      label={t("responses.one")}
      bind={bind}
      options={[
        { value: null, label: t("responses.byArguments") },
        ...optionsOf([...new Set(names)]),
        ...optionsOf(simulated),
      ]}
    />
  );
}
