import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Binding, onSet } from "../form/binding";
import { Group, SwitchField } from "../form/Field";
import { FieldProblems } from "../form/FormProblems";
import type { ToolRow } from "../generated/bindings";
import { useProject } from "../project/project";
import { toolAt } from "../project/subjects";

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
