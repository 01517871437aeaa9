import { Headset } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../backend/queries";
import { useHandler } from "../commands/handlers";
import { useHint } from "../commands/hints";
import { Button } from "../controls/Button";
import { Empty, Failure } from "../controls/Notice";
import { DiscardPrompt } from "../editor/DiscardPrompt";
import { FormProblems } from "../form/FormProblems";
import type { NodeForm } from "../generated/bindings";
import { Panes } from "../panes/Panes";
import { Page } from "../shell/Page";
import { NodeEditor } from "./NodeEditor";
import { NodeList } from "./NodeList";
import { Preview } from "./Preview";
import { type Nodes, useNodes } from "./useNodes";
import "./agents.css";

export function Agents(): ReactNode {
  const { t } = useTranslation();
  const { data, error } = useCommand("node_forms", {});
  if (data) return <Editor stored={data} />;
  return (
    <Page title={t("agents.title")}>
      <Failure message={error} />
    </Page>
  );
}

function Editor({ stored }: { stored: NodeForm[] }): ReactNode {
  const { t } = useTranslation();
  const nodes = useNodes(stored);
  const { draft, shown, report } = nodes;
  return (
    <>
      <header className="agents-header row">
        <h1 className="grow">{t("agents.title")}</h1>
        <SaveControls nodes={nodes} />
      </header>
      {nodes.failure && (
        <div className="agents-failure">
          <Failure message={nodes.failure} />
        </div>
      )}
      {draft ? (
        <Panes name="agent-panes" sides={["start", "end"]}>
          <NodeList nodes={nodes} />
          <FormProblems key={shown} draft={draft} problems={nodes.problemsOf(shown)} attempted>
            <NodeEditor form={draft.form} offers={report?.offers ?? []} onDelete={nodes.remove} />
          </FormProblems>
          <Preview preview={report?.preview ?? null} />
        </Panes>
      ) : (
        <Empty icon={Headset} title={t("agents.empty")} text={t("agents.emptyText")}>
          <Button variant="primary" onClick={() => nodes.add("welcome")}>
            {t("agents.add.welcome")}
          </Button>
        </Empty>
      )}
    </>
  );
}

function SaveControls({ nodes: { dirty, save, discard } }: { nodes: Nodes }): ReactNode {
  const { t } = useTranslation();
  const [discarding, setDiscarding] = useState(false);
  const submit = (): unknown => save.isPending || save.mutate();
  useHandler("save", submit, dirty);
  return (
    <>
      <span className="unsaved row" role="status">
        {dirty && <span className="dot" />}
        {dirty ? t("editor.unsaved") : save.isSuccess && t("settings.saved")}
      </span>
      <Button disabled={!dirty} onClick={() => setDiscarding(true)}>
        {t("common.cancel")}
      </Button>
      <Button variant="primary" disabled={!dirty} {...useHint()("save")} onClick={submit}>
        {t("common.save")}
      </Button>
      {discarding && <DiscardPrompt onDiscard={discard} onClose={() => setDiscarding(false)} />}
    </>
  );
}
