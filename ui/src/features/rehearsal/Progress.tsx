import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Fold } from "../../shared/controls/Fold";
import { Failure, Notice } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";
import { useNavigation } from "../../shared/navigation/navigation";
import { adoptOverview, useProject } from "../../shared/project/project";
import { CallRefusal } from "../credentials";
import type { Rehearsal } from "../rehearsal-state";

/** The stops that saved responses get round. */
const NEEDS_ACCESS: Message["code"][] = ["missing_secret", "origin_not_approved", "vault_locked"];

/** What the call is waiting for: the engine, or a decision of the user's. */
export function Progress({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { go } = useNavigation();
  const { view, busy, press, retry, cancel } = rehearsal;
  const { stopped } = view;
  const { offline } = useProject();
  const goOffline = useTask(
    () => call("set_offline", { offline: true }),
    (overview) => {
      adoptOverview(overview);
      retry();
    },
  );

  if (busy) {
    return (
      <div className="row text-small soft" role="status" data-busy>
        <span className="spinner" />
        <span className="grow">
          {t(view.withModel ? "rehearsal.thinking" : "rehearsal.waiting")}
        </span>
        <Button once size="m" onClick={cancel}>
          {t("rehearsal.interrupt")}
        </Button>
      </div>
    );
  }
  if (!stopped) return null;

  const canGoOffline = !offline && NEEDS_ACCESS.includes(stopped.code);
  const skip = (
    <Button once size="m" onClick={() => press({ kind: "skip" })}>
      {t("rehearsal.skip")}
    </Button>
  );
  if (stopped.code === "confirm_writes") {
    return (
      <Notice tone="warning">
        <p>{say(stopped)}</p>
        <div className="row">
          <Button once size="m" variant="primary" onClick={() => press({ kind: "allow" })}>
            {t("credentials.allow")}
          </Button>
          {skip}
        </div>
      </Notice>
    );
  }
  return (
    <>
      {stopped.code === "model_refused" ? (
        <Notice tone="error">
          <p>{t("rehearsal.modelRefused")}</p>
          <Fold title={t("rehearsal.details")}>{say(stopped)}</Fold>
        </Notice>
      ) : (
        <CallRefusal plain message={stopped} retry={retry} />
      )}
      <Failure message={goOffline.error} />
      <div className="row wrap">
        {canGoOffline ? (
          <Button size="m" variant="primary" icon={Bookmark} onClick={() => goOffline.mutate()}>
            {t("rehearsal.useSaved")}
          </Button>
        ) : (
          <Button once size="m" onClick={() => retry()}>
            {t("rehearsal.retry")}
          </Button>
        )}
        {skip}
        {(stopped.code === "no_model" || stopped.code === "model_refused") && (
          <Button
            variant="link"
            size="m"
            onClick={() => go({ screen: "settings", intent: "setUpModel" })}
          >
            {t("rehearsal.openSettings")}
          </Button>
        )}
      </div>
    </>
  );
}
