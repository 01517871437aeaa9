import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { LabelledCheckbox } from "../../shared/controls/Toggles";
import { VirtualList } from "../../shared/controls/VirtualList";
import { useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";
import { onSet } from "../../shared/state/binding";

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
  const groups = [{ name: t("tools.functions"), actions: project.functions }, ...project.services];
  const lines = groups.flatMap(({ name, actions }) =>
    actions.length > 0 ? [name, ...actions] : [],
  );
  const chosen = new Set(ticked);
  const tick = (reference: string, on: boolean): void =>
    onChange(all.filter((other) => (other === reference ? on : chosen.has(other))));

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
      <VirtualList
        items={lines}
        keyOf={(_line, index) => index}
        rowSize={20}
        gap={6}
        within=".pane-body"
      >
        {(line) =>
          typeof line === "string" ? (
            <h4 className="export-group truncate">{line}</h4>
          ) : (
            <LabelledCheckbox
              bind={onSet(chosen.has(line.reference), (on) => tick(line.reference, on))}
            >
              {line.title || line.reference}
            </LabelledCheckbox>
          )
        }
      </VirtualList>
    </>
  );
}
