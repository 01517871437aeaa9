import { Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CallForm, Case, ToolChoice } from "../../generated/bindings";
import { refetch, useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Loaded } from "../../shared/controls/Loaded";
import { Menu } from "../../shared/controls/Menu";
import { Note } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { useNavigation } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { DescribedArguments } from "../arguments";
import type { Rehearsal } from "../rehearsal-state";
import { ResponsePicker } from "../responses";

/** Lets the user call a tool in the model's place. */
export function CallTool({ rehearsal: { view, busy, play } }: { rehearsal: Rehearsal }): ReactNode {
  const { t } = useTranslation();
  const { go } = useNavigation();
  const [picked, pick] = useState<ToolChoice | null>(null);
  const tools = view.tools.map((tool) => ({
    label: tool.title,
    detail: tool.onlyIfCallerAsks ? t("actions.onlyIfAsked") : undefined,
    run: () => pick(tool),
  }));
  const connect = { label: t("rehearsal.connect"), run: () => go({ screen: "agents" }) };
  return (
    <>
      <Menu groups={[tools.length > 0 ? tools : [connect]]}>
        <Button size="s" icon={Wrench} disabled={busy}>
          {t("rehearsal.callTool")}
        </Button>
      </Menu>
      {picked && <CallLoader tool={picked} play={play} onClose={() => pick(null)} />}
    </>
  );
}

interface Props {
  tool: ToolChoice;
  play: Rehearsal["play"];
  onClose: () => void;
}

function CallLoader(props: Props): ReactNode {
  const query = useEngineQuery("call_form", { tool: props.tool.reference });
  return (
    <Loaded query={query} onClose={props.onClose}>
      {(form) => <CallPrompt {...props} form={form} />}
    </Loaded>
  );
}

function focusFirstField(fields: HTMLElement | null): void {
  fields?.querySelector("input")?.focus();
}

function CallPrompt({ tool, form, play, onClose }: Props & { form: CallForm }): ReactNode {
  const { t } = useTranslation();
  const input = useBinding(form.input);
  const response = useBinding<string | null>(null);
  const { offline } = useProject();
  const missing = useEngineQuery("missing_cases", { tool: tool.reference }).data ?? [];
  const labelOf = (kind: Case): string =>
    t("responses.simulatedCase", { name: t(`responses.case.${kind}`) });
  const simulated = missing.find((kind) => offline && labelOf(kind) === response.value);

  async function run(): Promise<void> {
    let name = response.value;
    if (simulated) {
      name = await call("keep_case", {
        tool: tool.reference,
        case: simulated,
        name: labelOf(simulated),
      });
      // If the call is refused, the next try must find the case and not keep it again.
      await refetch("missing_cases", "call_form", "overview");
      response.set(name);
    }
    await play({ kind: "call", tool: tool.reference, input: input.value, response: name });
  }

  return (
    <Prompt title={tool.title} action={t("rehearsal.makeCall")} run={run} onClose={onClose}>
      <p className="text-small soft">{form.description}</p>
      {tool.onlyIfCallerAsks && <Note tone="warning">{t("actions.onlyIfAsked")}</Note>}
      <div ref={focusFirstField} className="stack">
        <DescribedArguments fields={form.arguments} input={input} known={form.known} />
      </div>
      <ResponsePicker names={form.responses} simulated={missing.map(labelOf)} bind={response} />
      {simulated && <p className="caption">{t("responses.caseKept")}</p>}
    </Prompt>
  );
}
