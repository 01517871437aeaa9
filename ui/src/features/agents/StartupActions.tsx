import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { StartupForm, ToolRow } from "../../generated/bindings";
import { Button, RemoveButton } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { Failure } from "../../shared/controls/Notice";
import { FieldProblems } from "../../shared/form/FormProblems";
import { useRows } from "../../shared/form/useRows";
import { useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";
import { useSavedDraft } from "../../shared/project/useSavedDraft";
import type { Binding } from "../../shared/state/binding";
import { StoredArguments } from "../arguments";

export function StartupActions({ list }: { list: Binding<StartupForm[]> }): ReactNode {
  const { t } = useTranslation();
  const project = useProject();
  const { rows, add } = useRows(list);
  const choices = project.services.flatMap(({ name, actions }) =>
    actions.map(({ reference, title }) => ({
      label: title,
      detail: name,
      run: () => add({ call: reference, args: "", rest: "" }),
    })),
  );

  return (
    <>
      <div>
        <p className="text-small soft">{t("agents.startupText")}</p>
        <FieldProblems path={list.path} />
      </div>
      {rows.map(({ key, bind, remove }) => {
        const tool = toolAt(project, bind.value.call);
        const name = tool?.title ?? bind.value.call;
        return (
          <section key={key} className="card node-card stack tight" aria-label={name}>
            <div className="row">
              <h3 className="grow truncate">{name}</h3>
              <RemoveButton name={name} onClick={remove} />
            </div>
            {tool && <StartupArguments tool={tool} bind={bind.at("args")} />}
          </section>
        );
      })}
      {choices.length === 0 ? (
        <p className="caption">{t("agents.noActions")}</p>
      ) : (
        <div>
          <Menu groups={[choices]}>
            <Button size="m" icon={Plus}>
              {t("agents.addStartup")}
            </Button>
          </Menu>
        </div>
      )}
    </>
  );
}

function StartupArguments({ tool, bind }: { tool: ToolRow; bind: Binding<string> }): ReactNode {
  const { t } = useTranslation();
  const { data: draft, error } = useSavedDraft(tool);
  if (!draft) return <Failure message={error} />;
  return (
    <StoredArguments
      label={t("test.arguments")}
      none={t("agents.noArguments")}
      draft={draft}
      bind={bind}
    />
  );
}
