import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TestInput, ToolChoice } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Failure, Note } from "../../shared/controls/Notice";
import type { Binding } from "../../shared/state/binding";
import { Argument } from "../arguments";

interface Props {
  tool: ToolChoice;
  /** What the next line gives the action. Null when that is not for the user to say. */
  gives: Binding<TestInput> | null;
}

/** Warns of the action that runs by itself, and takes the values that the caller gives it. */
export function AutomaticRun({ tool, gives }: Props): ReactNode {
  const { t } = useTranslation();
  const form = useEngineQuery("call_form", { tool: tool.reference });
  const fields = form.data?.arguments ?? [];
  return (
    <>
      <Note tone="warning">
        {t("agents.automatic", { tool: tool.title })}{" "}
        {gives && fields.length > 0 && t("rehearsal.givesHint")}
      </Note>
      {gives && (
        <fieldset className="arguments" aria-label={t("rehearsal.gives")}>
          {fields.map((field) => (
            <Argument key={field.name} field={field} input={gives} />
          ))}
        </fieldset>
      )}
      <Failure message={form.error} />
    </>
  );
}
