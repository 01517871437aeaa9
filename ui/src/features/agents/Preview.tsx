import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NodePreview } from "../../generated/bindings";
import { Code } from "../../shared/code/Code";
import { CopyButton } from "../../shared/controls/CopyButton";
import { Fold } from "../../shared/controls/Fold";
import { Note, Notice } from "../../shared/controls/Notice";
import { Group } from "../../shared/form/Field";
import { StagePlaceholder } from "../trace";
import { Marked, ProjectVoiceFlags, textOf, Utterance } from "../voice";

/** A node as the caller hears it and as the model gets it. */
export function Preview({
  preview,
  ends,
}: {
  preview: NodePreview | null;
  ends: boolean;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="pane pane-sunken" aria-label={t("agents.preview")}>
      <div className="pane-body stack">
        {preview && <Heard preview={preview} />}
        {preview && !ends && <Given preview={preview} />}
      </div>
    </section>
  );
}

function Heard({ preview }: { preview: NodePreview }): ReactNode {
  const { t } = useTranslation();
  const { transition, flags, unset, unknown } = preview;
  return (
    <>
      <Group label={t("agents.heard")} hint={t("agents.wordForWord")}>
        {textOf(transition).trim() ? (
          <div className="box heard stack tight">
            <Utterance segments={transition} />
            <ProjectVoiceFlags flags={flags} />
          </div>
        ) : (
          <StagePlaceholder>{t("agents.noTransition")}</StagePlaceholder>
        )}
      </Group>
      {unknown.length > 0 && (
        <Note tone="hint">{t("agents.unknown", { names: unknown.join(", ") })}</Note>
      )}
      {unset.length > 0 && (
        <Note tone="hint">{t("agents.unset", { names: unset.join(", ") })}</Note>
      )}
    </>
  );
}

function Given({
  preview: { prompt, definitions, automatic },
}: {
  preview: NodePreview;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {automatic && <Notice tone="warning">{t("agents.automatic", { tool: automatic })}</Notice>}
      <Group label={t("agents.read")} hint={t("agents.readHint")}>
        {textOf(prompt).trim() ? (
          <p className="box seen node-prompt">
            <Marked segments={prompt} />
          </p>
        ) : (
          <StagePlaceholder>{t("agents.noPrompt")}</StagePlaceholder>
        )}
      </Group>
      <Group label={t("agents.definitions")}>
        <div className="stack tight">
          {definitions.length === 0 && (
            <StagePlaceholder>{t("agents.noDefinitions")}</StagePlaceholder>
          )}
          {definitions.map(({ reference, title, description, definition }) => (
            <article key={reference} className="card node-card stack tight">
              <h3>{title}</h3>
              <p className="text-small soft">{description}</p>
              <Fold title={t("trace.definitionTitle")}>
                <div className="box seen">
                  <Code text={definition} json />
                </div>
                <div>
                  <CopyButton text={definition} />
                </div>
              </Fold>
            </article>
          ))}
        </div>
      </Group>
    </>
  );
}
