import { ArrowRight, EyeOff, FileBraces, Text } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Draft, ModelPane, TraceView } from "../../generated/bindings";
import { Code, ExcerptCode } from "../../shared/code/Code";
import { Button, IconButton } from "../../shared/controls/Button";
import { CopyButton } from "../../shared/controls/CopyButton";
import { Modal } from "../../shared/controls/Modal";
import { Badge } from "../../shared/controls/Notice";
import { useFormat } from "../../shared/i18n/useFormat";
import { LeakCount, leakingIn } from "../leaks";
import { PlainModel } from "./Plain";
import { Stage, StagePlaceholder } from "./Stage";

interface Props {
  trace: TraceView | null;
  definition?: string;
  kind: Draft["kind"];
}

export function ModelStage({ trace, definition, kind }: Props): ReactNode {
  const { t } = useTranslation();
  const [plain, setPlain] = useState(false);
  const aside = definition !== undefined && <Definition text={definition} />;
  if (!trace) {
    return (
      <Stage stage="model" aside={aside}>
        <StagePlaceholder>{t("trace.model.vacant")}</StagePlaceholder>
      </Stage>
    );
  }

  const { model, outcome } = trace;
  // A Function tool's own error envelope has no instruction in it.
  const instructs = model.basis === "error" && (kind === "action" || outcome !== "failed");
  const basis = t(`trace.basis.${model.basis}`);
  const expected = model.basis === "whole" || model.basis === "mapped";
  return (
    <Stage
      stage="model"
      enlargeable
      facts={<Sizes model={model} />}
      aside={
        <>
          <IconButton
            size="s"
            icon={Text}
            label={t("responses.view.plain")}
            aria-pressed={plain}
            onClick={() => setPlain(!plain)}
          />
          {aside}
        </>
      }
    >
      <div className="box seen" title={basis}>
        {plain ? (
          <PlainModel model={model} causes={trace.causes} />
        ) : (
          <ExcerptCode condensed excerpt={model.content} />
        )}
      </div>
      {!expected && (
        <p className="caption">
          {basis} {instructs && t("trace.ownWording")}
        </p>
      )}
    </Stage>
  );
}

function Sizes({ model }: { model: ModelPane }): ReactNode {
  const { before, content, hidden, basis } = model;
  const leaks = leakingIn(model).length;
  const { t } = useTranslation();
  const format = useFormat();
  const changed = before !== null && before !== content.bytes && basis !== "error";
  const percent = changed ? Math.floor(100 * (1 - content.bytes / before)) : 0;
  return (
    <>
      <span className="row sizes mono faint">
        {changed && (
          <>
            {format.bytes(before)}
            <ArrowRight className="chevron" />
          </>
        )}
        <b className="tone-model">{format.bytes(content.bytes)}</b>
      </span>
      {percent > 0 && <Badge tone="model">{t("trace.smaller", { percent })}</Badge>}
      <LeakCount count={leaks} />
      {leaks === 0 && hidden > 0 && (
        <Badge icon={EyeOff}>{t("trace.hidden", { count: hidden })}</Badge>
      )}
    </>
  );
}

function Definition({ text }: { text: string }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        size="s"
        icon={FileBraces}
        title={t("trace.definitionTitle")}
        aria-label={t("trace.definitionTitle")}
        onClick={() => setOpen(true)}
      >
        <span className="when-roomy">{t("trace.definition")}</span>
      </Button>
      {open && (
        <Modal
          size="medium"
          title={t("trace.definitionTitle")}
          aside={<CopyButton text={text} />}
          onClose={() => setOpen(false)}
        >
          <div className="modal-body stack">
            <p className="text-small soft">{t("trace.definitionText")}</p>
            <div className="box seen">
              <Code text={text} json />
            </div>
          </div>
        </Modal>
      )}
    </>
  );
}
