import { Pencil } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CheckChange, CheckView } from "../../generated/bindings";
import { Button, IconButton, RemoveButton } from "../../shared/controls/Button";
import { ToneIcon } from "../../shared/controls/Notice";
import { textOf } from "../voice";
import { keyOf } from "./kinds";
import { useCheckWording } from "./useCheckWording";

interface Actions {
  onEdit: (check: CheckView) => void;
  onChange: (change: CheckChange) => void;
}

interface Props extends Actions {
  checks: CheckView[];
}

export function FailedChecks({
  checks,
  onShow,
  ...actions
}: Props & { onShow: (check: CheckView) => void }): ReactNode {
  const { t } = useTranslation();
  const wording = useCheckWording();
  return (
    <ul className="card failed-checks">
      {checks.map((check, index) => {
        const { id, subject, alike } = check;
        const cause = wording.cause(check);
        return (
          <li key={check.editable ? keyOf(id) : index} data-check={id.kind} data-passed={false}>
            <ToneIcon tone="error" />
            <div className="grow">
              <b>{wording.fault(check)}</b>
              <p className="caption">{wording.place(id.step, subject)}</p>
              {cause && <p className="soft">{cause}</p>}
              {alike.length > 0 && (
                <p className="soft">
                  {t("checks.alike", { count: alike.length, name: alike[0] ?? "" })}
                </p>
              )}
              <div className="row wrap">
                <Button variant="link" size="s" onClick={() => onShow(check)}>
                  {t("checks.show")}
                </Button>
                <CheckButtons check={check} {...actions} />
              </div>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function PassedChecks({ checks, ...actions }: Props): ReactNode {
  const wording = useCheckWording();
  const places = checks.map(({ id, subject }) => wording.place(id.step, subject));

  function expected({ id, differences: [first] }: CheckView): string | null {
    // The name of a forbidden text already quotes it.
    if (!first?.before || id.kind === "modelLacks") return null;
    const text = textOf(first.before);
    return wording.expectation(id.kind, first.test, text) ?? text;
  }

  return (
    <ul className="passed-checks stack tight">
      {checks.map((check, index) => (
        <Fragment key={check.editable ? keyOf(check.id) : index}>
          {places[index] !== places[index - 1] && (
            <li className="caption check-place">{places[index]}</li>
          )}
          <li className="row" data-check={check.id.kind} data-passed>
            <div className="grow">
              <p>{wording.name(check.id)}</p>
              <p className="caption check-value">{expected(check)}</p>
            </div>
            <CheckButtons check={check} {...actions} />
          </li>
        </Fragment>
      ))}
    </ul>
  );
}

function CheckButtons({ check, onEdit, onChange }: Actions & { check: CheckView }): ReactNode {
  const { t } = useTranslation();
  const wording = useCheckWording();
  const { id, subject, editable, canRemove } = check;
  if (!editable) return null;
  const name = `${wording.name(id)} (${wording.place(id.step, subject)})`;
  return (
    <span className="check-buttons end">
      <IconButton
        size="s"
        icon={Pencil}
        label={t("checks.edit", { name })}
        onClick={() => onEdit(check)}
      />
      {canRemove && <RemoveButton name={name} onClick={() => onChange({ kind: "remove", id })} />}
    </span>
  );
}
