import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../controls/Button";
import { LabelledCheckbox } from "../controls/Toggles";
import { onSet } from "../form/binding";
import { Group } from "../form/Field";
import { useProject } from "../project/project";
import { allTools } from "../project/subjects";

interface Props {
  /** References of tools. */
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

export function ToolPicker({ ticked, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const project = useProject();
  const all = allTools(project).map(({ reference }) => reference);
  const allTicked = ticked.length === all.length;
  const groups = [
    { id: "", name: t("tools.functions"), actions: project.functions },
    ...project.services,
  ];
  const tick = (reference: string, on: boolean): void =>
    onChange(all.filter((other) => (other === reference ? on : ticked.includes(other))));

  return (
    <>
      <div className="row">
        <h3 className="grow">{t("tools.title")}</h3>
        {all.length > 0 && (
          <Button variant="link" size="s" onClick={() => onChange(allTicked ? [] : all)}>
            {t(allTicked ? "export.untickAll" : "export.tickAll")}
          </Button>
        )}
      </div>
      {groups
        .filter(({ actions }) => actions.length > 0)
        .map(({ id, name, actions }) => (
          <Group key={id} label={name}>
            <div className="stack tight">
              {actions.map(({ reference, title }) => (
                <LabelledCheckbox
                  key={reference}
                  bind={onSet(ticked.includes(reference), (on) => tick(reference, on))}
                >
                  {title || reference}
                </LabelledCheckbox>
              ))}
            </div>
          </Group>
        ))}
    </>
  );
}
