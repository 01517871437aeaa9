import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CaseForm } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Fold } from "../../shared/controls/Fold";
import type { SharedKeys } from "../../shared/editor/sharedKeys";
import { useCellLabel } from "../../shared/editor/useCellLabel";
import { TextField } from "../../shared/form/Field";
import { FieldProblems } from "../../shared/form/FormProblems";
import { Input } from "../../shared/form/Input";
import { type Row, useRows } from "../../shared/form/useRows";
import { BLANK_CONDITION, ConditionFields } from "./ConditionFields";

const BLANK: CaseForm = { when: BLANK_CONDITION, say: "", review: {}, rest: "" };

export function SentenceCases({ form }: { form: SharedKeys }): ReactNode {
  const { t } = useTranslation();
  const { rows, add } = useRows(form.at("sayWhen"));
  const waiting = form.at("sayWhileWaiting");
  return (
    <Fold title={t("conditions.cases")} defaultOpen={rows.length > 0 || waiting.value !== ""}>
      <p className="caption">{t("conditions.casesText")}</p>
      {rows.map((row) => (
        <CaseRow key={row.key} row={row} />
      ))}
      <div>
        <Button variant="link" size="s" icon={Plus} onClick={() => add(BLANK)}>
          {t("conditions.addCase")}
        </Button>
      </div>
      <TextField
        label={t("conditions.waiting")}
        hint={t("conditions.waitingHint")}
        bind={waiting}
        completes="speech"
      />
    </Fold>
  );
}

function CaseRow({ row: { bind, index, fresh, remove } }: { row: Row<CaseForm> }): ReactNode {
  const { t } = useTranslation();
  const title = t("conditions.case", { number: index + 1 });
  const cell = useCellLabel(title);
  const sentence = t("conditions.sentence");
  return (
    <div className="stack tight">
      <ConditionFields title={title} bind={bind.at("when")} autoFocus={fresh} onRemove={remove} />
      <Input
        aria-label={cell(sentence)}
        placeholder={sentence}
        bind={bind.at("say")}
        completes="speech"
      />
      <FieldProblems path={bind.at("say").path} />
    </div>
  );
}
