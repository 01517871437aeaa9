import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FunctionForm } from "../../generated/bindings";
import { useEngineQuery } from "../../shared/backend/queries";
import { Code } from "../../shared/code/Code";
import { CopyButton } from "../../shared/controls/CopyButton";
import { Notice } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";

const SNIPPETS = ["http", "curl", "receiver"] as const;

/** The request, a curl command and a receiver, generated from the tool being edited. */
export function Snippets({ form }: { form: FunctionForm }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { data, error } = useEngineQuery("function_guide", { form });

  return (
    <div className="pane-sunken pane-body stack">
      <h3>{t("guide.forThisTool")}</h3>
      {error && (
        <Notice tone="hint">
          <p>{t("guide.notYet")}</p>
          <p>{say(error)}</p>
        </Notice>
      )}
      {data &&
        SNIPPETS.map((snippet) => (
          <section key={snippet} aria-label={t(`guide.snippet.${snippet}`)}>
            <header className="field-label">
              <span>{t(`guide.snippet.${snippet}`)}</span>
              <CopyButton className="end" text={data[snippet]} />
            </header>
            <div className="box">
              <Code text={data[snippet]} />
            </div>
          </section>
        ))}
    </div>
  );
}
