import { Headset } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NodeForm } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Empty, Failure, Loading } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { DiscardPrompt } from "../../shared/drafts/DiscardPrompt";
import { SaveState } from "../../shared/drafts/SaveState";
import type { EditGuard } from "../../shared/drafts/useEditGuard";
import { type OpenedForm, useOpenedForm } from "../../shared/drafts/useOpenedForm";
import { SaveButton } from "../../shared/editor/EditorModal";
import { FormProblems } from "../../shared/form/FormProblems";
import { useNavigation } from "../../shared/navigation/navigation";
import { Panes } from "../../shared/panes/Panes";
import { type Binding, onSet } from "../../shared/state/binding";
import { NodeEditor } from "./NodeEditor";
import { NodeList } from "./NodeList";
import { Preview } from "./Preview";
import { useNodes } from "./useNodes";
import "./agents.css";

export function Agents(): ReactNode {
  const { t } = useTranslation();
  const { data, error } = useOpenedForm({ kind: "agents" });
  const { place } = useNavigation();
  const [position, show] = useState(place.item ?? 0);
  useEffect(() => {
    if (place.item !== undefined) show(place.item);
  }, [place]);
  if (data) return <Editor key={data.key} opened={data} position={onSet(position, show)} />;
  return <Page title={t("agents.title")}>{error ? <Failure message={error} /> : <Loading />}</Page>;
}

function Editor({
  opened,
  position,
}: {
  opened: OpenedForm<NodeForm[]>;
  position: Binding<number>;
}): ReactNode {
  const { t } = useTranslation();
  const nodes = useNodes(opened, position);
  const { draft, shown, report } = nodes;
  return (
    <>
      <header className="agents-header row">
        <h1>{t("agents.title")}</h1>
        <SaveControls guard={nodes.guard} />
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

function SaveControls({ guard }: { guard: EditGuard }): ReactNode {
  const { t } = useTranslation();
  const [discarding, setDiscarding] = useState(false);
  return (
    <>
      <SaveState guard={guard} />
      <Button disabled={!guard.dirty} onClick={() => setDiscarding(true)}>
        {t("common.cancel")}
      </Button>
      <SaveButton guard={guard} disabled={!guard.dirty}>
        {t("common.save")}
      </SaveButton>
      {discarding && (
        <DiscardPrompt onDiscard={guard.revert} onClose={() => setDiscarding(false)} />
      )}
    </>
  );
}
