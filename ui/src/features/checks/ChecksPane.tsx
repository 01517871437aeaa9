import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CheckChange, CheckView, RehearsalView } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { Fold } from "../../shared/controls/Fold";
import { Badge, Failure, ToneIcon } from "../../shared/controls/Notice";
import { holdFocus } from "../../shared/panes/holdFocus";
import { AddCheck } from "./AddCheck";
import { FailedChecks, PassedChecks } from "./CheckLists";
import { EditCheck } from "./CheckPrompt";
import { changeCheck } from "./changeCheck";
import { RequestChecksOffer } from "./RequestChecksOffer";

interface Props {
  view: RehearsalView;
  /** How many other scenarios do not check their requests. */
  othersLacking: number;
  onShow: (check: CheckView) => void;
  /** Folded after the checks. */
  children: ReactNode;
}

export function ChecksPane({ view, othersLacking, onShow, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { checks, scenario } = view;
  const failed = checks.filter((check) => !check.passed);
  const passed = checks.filter((check) => check.passed);
  const [edited, edit] = useState<CheckView | null>(null);
  const change = useTask((change: CheckChange) => {
    holdFocus();
    return changeCheck(change);
  });
  const actions = { onEdit: edit, onChange: change.mutate };

  return (
    <aside className="pane checks" aria-label={t("checks.title")}>
      <header className="row wrap">
        <h2>{t("checks.title")}</h2>
        {failed.length > 0 && (
          <Badge tone="error">{t("scenarios.failed", { number: failed.length })}</Badge>
        )}
      </header>
      <div className="pane-body stack tight" tabIndex={-1} data-holds-focus>
        <Failure message={change.error} />
        {failed.length > 0 && <FailedChecks checks={failed} onShow={onShow} {...actions} />}
        {!scenario && <p className="text-small faint checks-hint">{t("checks.none")}</p>}
        {scenario?.lacksRequestChecks && (
          <RequestChecksOffer others={othersLacking} onChange={change.mutate} />
        )}
        <div>
          {passed.length > 0 && (
            <Fold
              title={t("checks.passed", { count: passed.length })}
              aside={<ToneIcon tone="ok" />}
            >
              <PassedChecks checks={passed} {...actions} />
            </Fold>
          )}
          {children}
        </div>
        <AddCheck view={view} />
      </div>
      {edited && <EditCheck check={edited} onClose={() => edit(null)} />}
    </aside>
  );
}
