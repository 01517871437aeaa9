import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Draft, Replacement, SavedResponseForm } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { RefusalDialog } from "../../shared/controls/Loaded";
import { Note } from "../../shared/controls/Notice";
import { Prompt } from "../../shared/controls/Prompt";
import { SwitchField, TextField } from "../../shared/form/Field";
import { useLocale } from "../../shared/i18n/locale";
import { type Binding, useBinding } from "../../shared/state/binding";
import { PersonalValues } from "../personal";

type Responses = Binding<SavedResponseForm[]>;

interface Props {
  testId: string;
  draft: Draft;
  list: Responses;
}

/** Adds the test's last answer to the draft's saved responses. */
export function SaveResponse({ testId, draft, list }: Props): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const read = (kept: string[]): Promise<SavedResponseForm> =>
    call("answer_as_response", { test: testId, draft, kept, locale });
  const take = useTask(async () => ({
    offered: (await read([])).name,
    found: await call("personal_in_answer", { test: testId, draft }),
    rival: await call("rival_response", { test: testId, draft }),
  }));
  return (
    <>
      <Button
        variant="ghost"
        size="s"
        icon={Bookmark}
        title={t("responses.save")}
        aria-label={t("responses.save")}
        onClick={() => take.mutate()}
      >
        <span className="when-roomy">{t("responses.save")}</span>
      </Button>
      {take.data && <NamePrompt {...take.data} read={read} list={list} onClose={take.reset} />}
      {take.error && <RefusalDialog message={take.error} onClose={take.reset} />}
    </>
  );
}

interface PromptProps {
  offered: string;
  found: Replacement[];
  /** The position of the response that these arguments would go on selecting. */
  rival: number | null;
  read: (kept: string[]) => Promise<SavedResponseForm>;
  list: Responses;
  onClose: () => void;
}

function NamePrompt({ offered, found, rival, read, list, onClose }: PromptProps): ReactNode {
  const { t } = useTranslation();
  const typed = useBinding(offered);
  const kept = useBinding<string[]>([]);
  const name = typed.value.trim();
  const taken = list.value.findIndex((other) => other.name === name);
  const takesOver = useBinding(true);
  const hasRival = rival !== null && (taken < 0 || taken > rival);
  async function add(): Promise<void> {
    const response = { ...(await read(kept.value)), name };
    const others = list.value.filter((_, index) => index !== taken);
    const usual = taken < 0 ? others.length : taken;
    list.set(others.toSpliced(hasRival && takesOver.value ? rival : usual, 0, response));
  }

  return (
    <Prompt
      title={t("responses.save")}
      size={found.length > 0 ? "medium" : "small"}
      action={t(taken < 0 ? "responses.keep" : "common.replace")}
      incomplete={!name}
      run={add}
      onClose={onClose}
    >
      <TextField
        label={t("responses.name")}
        hint={t("responses.nameHint")}
        bind={typed}
        autoFocus
        onFocus={(event) => event.target.select()}
      />
      {taken >= 0 && <Note tone="warning">{t("responses.taken")}</Note>}
      {hasRival && (
        <SwitchField
          label={t("responses.takeOver")}
          hint={t("responses.takeOverHint", { name: list.value[rival]?.name ?? "" })}
          bind={takesOver}
        />
      )}
      <p className="text-small soft">{t("responses.saveText")}</p>
      <PersonalValues found={found} kept={kept} />
    </Prompt>
  );
}
