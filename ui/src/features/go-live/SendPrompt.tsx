import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CallForm, GatewayReply, GatewayRoute, ToolRow } from "../../generated/bindings";
import { refetch, useEngineQuery } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Loaded } from "../../shared/controls/Loaded";
import { Note } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { LabelledCheckbox } from "../../shared/controls/Toggles";
import { useProject } from "../../shared/project/project";
import { useBinding } from "../../shared/state/binding";
import { CallerNumberField, CallerWords, DescribedArguments } from "../arguments";

interface Props {
  tool: ToolRow;
  route: GatewayRoute;
  /** Whether there is an earlier phone call to go on with. */
  hasCall: boolean;
  onReply: (reply: GatewayReply) => void;
  onClose: () => void;
}

/** Asks what the model and the caller would give, then calls the local gateway as the platform would. */
export function SendPrompt(props: Props): ReactNode {
  const query = useEngineQuery("gateway_form", { tool: props.tool.reference });
  return (
    <Loaded query={query} onClose={props.onClose}>
      {(form) => <Sending {...props} form={form} />}
    </Loaded>
  );
}

function Sending({
  tool,
  route,
  hasCall,
  form,
  onReply,
  onClose,
}: Props & { form: CallForm }): ReactNode {
  const { t } = useTranslation();
  const { offline } = useProject();
  const input = useBinding(form.input);
  const goesOn = useBinding(hasCall);
  const writes = !offline && tool.method !== "GET" && tool.method !== "HEAD";

  async function run(): Promise<void> {
    const asked = { route, tool: tool.reference, input: input.value, goesOn: goesOn.value };
    onReply(await call("call_gateway", { asked }));
    await refetch("gateway_view", "served_steps");
  }

  return (
    <Prompt title={tool.title} action={t("test.send")} danger={writes} run={run} onClose={onClose}>
      <p className="text-small soft">{form.description}</p>
      {writes && <Note tone="warning">{t("goLive.writes")}</Note>}
      <DescribedArguments fields={form.arguments} input={input} />
      <CallerWords fields={form.arguments} input={input} />
      <CallerNumberField bind={input.at("callerNumber")} />
      {hasCall && <LabelledCheckbox bind={goesOn}>{t("goLive.goesOn")}</LabelledCheckbox>}
    </Prompt>
  );
}
