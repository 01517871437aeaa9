import { actions } from "../actions/strings";
import { agents } from "../agents/strings";
import { calls } from "../calls/strings";
import { commands } from "../commands/strings";
import { common } from "../controls/strings";
import { credentials } from "../credentials/strings";
import { drafts } from "../drafts/strings";
import { editor } from "../editor/strings";
import { environments } from "../environments/strings";
import { exporting } from "../export/strings";
import { functionTool } from "../function/strings";
import type { Locale } from "../generated/bindings";
import { guide } from "../guide/strings";
import { history } from "../history/strings";
import { importing } from "../import/strings";
import { mapping } from "../mapping/strings";
import { problems } from "../problems/strings";
import { rehearsal } from "../rehearsal/strings";
import { responses } from "../responses/strings";
import { scenarios } from "../scenarios/strings";
import { service } from "../service/strings";
import { settings } from "../settings/strings";
import { shell } from "../shell/strings";
import { test } from "../test/strings";
import { tools } from "../tools/strings";
import { trace } from "../trace/strings";
import { voice } from "../voice/strings";
import { welcome } from "../welcome/strings";

export const catalog = {
  ...actions,
  ...agents,
  ...calls,
  ...commands,
  ...common,
  ...credentials,
  ...drafts,
  ...editor,
  ...environments,
  ...exporting,
  ...functionTool,
  ...guide,
  ...history,
  ...importing,
  ...mapping,
  ...problems,
  ...rehearsal,
  ...responses,
  ...scenarios,
  ...service,
  ...settings,
  ...shell,
  ...test,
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
