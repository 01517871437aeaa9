import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ToolRow } from "../../generated/bindings";
import { Group, SwitchField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";
import { type Binding, onSet } from "../../shared/state/binding";

type Choice = Pick<ToolRow, "reference" | "title">;

/** Switches a node's tools on and off. */
export function Connections({ bind }: { bind: Binding<string[]> }): ReactNode {
  const { t } = useTranslation();
  const project = useProject();
  const gone = bind.value.filter((reference) => !toolAt(project, reference));
  const groups: { key: string; label: string; tools: Choice[] }[] = [
    ...project.services.map(({ id, name, actions }) => ({
      key: `service/${id}`,
      label: name,
      tools: actions,
    })),
    { key: "functions", label: t("tools.functions"), tools: project.functions },
    {
      key: "gone",
      label: t("agents.gone"),
      tools: gone.map((reference) => ({ reference, title: reference })),
    },
  ].filter(({ tools }) => tools.length > 0);

  const switchOf = (reference: string): Binding<boolean> =>
    onSet(bind.value.includes(reference), (on) =>
      bind.update((all) => (on ? [...all, reference] : all.filter((other) => other !== reference))),
    );

  return (
    <>
      <div>
        <p className="text-small soft">
          {t(groups.length > 0 ? "agents.connectionsText" : "agents.noTools")}
        </p>
        <FieldProblems path={bind.path} />
      </div>
      {groups.map(({ key, label, tools }) => (
        <Group key={key} label={label}>
          <div className="card connections">
            {tools.map(({ reference, title }) => (
              <SwitchField key={reference} label={title || reference} bind={switchOf(reference)} />
            ))}
          </div>
        </Group>
      ))}
    </>
  );
}
