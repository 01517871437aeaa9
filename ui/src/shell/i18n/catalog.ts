import { actions } from "../../features/actions/strings";
import { agents } from "../../features/agents/strings";
import { toolArguments } from "../../features/arguments/strings";
import { calls } from "../../features/calls/strings";
import { checks } from "../../features/checks/strings";
import { conditions } from "../../features/conditions/strings";
import { credentials } from "../../features/credentials/strings";
import { environments } from "../../features/environments/strings";
import { exporting } from "../../features/export/strings";
import { flow } from "../../features/flow/strings";
import { functionTool } from "../../features/function/strings";
import { gatewayKeys } from "../../features/gateway-keys/strings";
import { goLive } from "../../features/go-live/strings";
import { guide } from "../../features/guide/strings";
import { history } from "../../features/history/strings";
import { importing } from "../../features/import/strings";
import { leaks } from "../../features/leaks/strings";
import { mapping } from "../../features/mapping/strings";
import { personal } from "../../features/personal/strings";
import { problems } from "../../features/problems/strings";
import { rehearsal } from "../../features/rehearsal/strings";
import { responses } from "../../features/responses/strings";
import { scenarios } from "../../features/scenarios/strings";
import { script } from "../../features/script/strings";
import { service } from "../../features/service/strings";
import { settings } from "../../features/settings/strings";
import { testPane } from "../../features/test-pane/strings";
import { tools } from "../../features/tools/strings";
import { trace } from "../../features/trace/strings";
import { voice } from "../../features/voice/strings";
import type { Locale } from "../../generated/bindings";
import { common } from "../../shared/controls/strings";
import { drafts } from "../../shared/drafts/strings";
import { editor } from "../../shared/editor/strings";
import { commands } from "../commands/strings";
import { shell } from "../frame/strings";
import { welcome } from "../welcome/strings";

export const catalog = {
  ...actions,
  ...agents,
  ...flow,
  ...conditions,
  ...gatewayKeys,
  ...script,
  ...calls,
  ...checks,
  ...commands,
  ...common,
  ...credentials,
  ...drafts,
  ...editor,
  ...environments,
  ...exporting,
  ...functionTool,
  ...goLive,
  ...guide,
  ...history,
  ...importing,
  ...leaks,
  ...mapping,
  ...personal,
  ...problems,
  ...rehearsal,
  ...responses,
  ...scenarios,
  ...service,
  ...settings,
  ...shell,
  ...testPane,
  ...toolArguments,
  ...tools,
  ...trace,
  ...voice,
  ...welcome,
};

/** Keys and placeholders are type-checked against the English texts. */
export type Texts = { [Key in keyof typeof catalog]: (typeof catalog)[Key]["en"] };

export function textsIn(locale: Locale): Record<string, string> {
  return Object.fromEntries(Object.entries(catalog).map(([key, text]) => [key, text[locale]]));
}
