import { Fragment, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { VariableView } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { Modal } from "../../shared/controls/Modal";
import { VisibilityBadge } from "../leaks";

/** The variables that a call has set, behind a button that counts them. */
export function Variables({ variables }: { variables: VariableView[] }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  if (variables.length === 0) return null;
  return (
    <>
      <Button variant="ghost" size="s" onClick={() => setOpen(true)}>
        {t("trace.variables", { count: variables.length })}
      </Button>
      {open && (
        <Modal size="medium" title={t("trace.variablesTitle")} onClose={() => setOpen(false)}>
          <dl className="modal-body variables mono">
            {variables.map(({ name, value, visibility }) => (
              <Fragment key={name}>
                <dt className="tone-model">{`{{${name}}}`}</dt>
                <dd>
                  {value} <VisibilityBadge visibility={visibility} />
                </dd>
              </Fragment>
            ))}
          </dl>
        </Modal>
      )}
    </>
  );
}
