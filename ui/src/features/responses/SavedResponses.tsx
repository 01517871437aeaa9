import { ChevronRight, Columns2, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type {
  Draft,
  LeakFix,
  Message,
  SavedResponseForm,
  TestInput,
  VoiceFix,
} from "../../generated/bindings";
import { Button, RemoveButton } from "../../shared/controls/Button";
import { Badge, Note } from "../../shared/controls/Notice";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { AreaField, Group, SwitchField, TextField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { type Row, useRows } from "../../shared/form/useRows";
import { useMessage } from "../../shared/i18n/useMessage";
import type { Binding } from "../../shared/state/binding";
import { StoredArguments } from "../arguments";
import { VoiceFlags } from "../voice";
import { Comparison } from "./Comparison";

const BLANK: SavedResponseForm = {
  name: "",
  status: "200",
  body: "",
  contentType: "",
  delayMs: "",
  timeout: false,
  when: "",
  rest: "",
};

interface Props {
  draft: Draft;
  input: TestInput;
  form: SharedKeys;
  onFix?: (fix: VoiceFix) => void;
  onHide?: (fix: LeakFix) => void;
}

/** The answers that stand in for a tool's API. */
export function SavedResponses({ draft, input, form, onFix, onHide }: Props): ReactNode {
  const { t } = useTranslation();
  const { rows, add } = useRows(form.at("savedResponses"));
  const [comparing, setComparing] = useState(false);
  return (
    <Group
      label={t("responses.title")}
      hint={t("responses.hint")}
      aside={
        <>
          {rows.length > 0 && (
            <Button variant="link" size="s" icon={Columns2} onClick={() => setComparing(true)}>
              {t("responses.compare")}
            </Button>
          )}
          <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK)}>
            {t("responses.add")}
          </Button>
        </>
      }
    >
      <ul className="card">
        {rows.length === 0 && <li className="table-empty">{t("responses.emptyText")}</li>}
        {rows.map((row) => (
          <Response key={row.key} row={row} draft={draft} />
        ))}
      </ul>
      {comparing && (
        <Comparison
          draft={draft}
          input={input}
          flags={(flags) => <VoiceFlags flags={flags} onFix={onFix} />}
          onHide={onHide}
          onClose={() => setComparing(false)}
        />
      )}
    </Group>
  );
}

function Response({ row, draft }: { row: Row<SavedResponseForm>; draft: Draft }): ReactNode {
  const { t } = useTranslation();
  const { bind, fresh } = row;
  const [open, setOpen] = useState(fresh);
  const { status, timeout, failure } = bind.value;
  const name = bind.value.name || t("responses.numbered", { number: row.index + 1 });
  return (
    <li className="saved-response">
      <div className="row">
        <button
          type="button"
          className="fold-title grow"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <ChevronRight />
          <span className="truncate">{name}</span>
        </button>
        <Badge>{timeout || failure ? t("responses.timedOut") : status}</Badge>
        <RemoveButton name={name} onClick={row.remove} />
      </div>
      {open ? (
        <div className="stack fold-body">
          <div className="columns">
            <TextField label={t("responses.name")} bind={bind.at("name")} autoFocus={fresh} />
            {!timeout && (
              <TextField
                label={t("responses.delay")}
                inputMode="numeric"
                placeholder="0"
                suffix="ms"
                bind={bind.at("delayMs")}
              />
            )}
          </div>
          {failure ? (
            <SavedFailure
              cause={failure.cause}
              onRemove={() => bind.at("failure").set(undefined)}
            />
          ) : (
            <SwitchField
              label={t("responses.timeout")}
              hint={t("responses.timeoutHint")}
              bind={bind.at("timeout")}
            />
          )}
          {!timeout && !failure && <AnswerFields bind={bind} />}
          <StoredArguments
            label={t("responses.when")}
            none={t("responses.whenNone")}
            draft={draft}
            bind={bind.at("when")}
          />
        </div>
      ) : (
        <FieldProblems path={bind.path} />
      )}
    </li>
  );
}

function SavedFailure({ cause, onRemove }: { cause: Message; onRemove: () => void }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  return (
    <Group
      label={t("responses.failure")}
      aside={
        <Button variant="link" size="s" onClick={onRemove}>
          {t("responses.answerInstead")}
        </Button>
      }
    >
      <Note tone="hint">{say(cause)}</Note>
    </Group>
  );
}

function AnswerFields({ bind }: { bind: Binding<SavedResponseForm> }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div className="columns">
        <TextField label={t("responses.status")} inputMode="numeric" bind={bind.at("status")} />
        <TextField
          mono
          label={t("responses.contentType")}
          placeholder="application/json"
          bind={bind.at("contentType")}
        />
      </div>
      <AreaField mono rows={3} label={t("responses.body")} bind={bind.at("body")} />
    </>
  );
}
