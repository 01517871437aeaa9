import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ImportedSecret } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Note } from "../../shared/controls/Notice";
import { adoptOverview } from "../../shared/project/project";
import { SharedSecret } from "../credentials";

interface Props {
  secret: ImportedSecret;
  onReplaced?: (() => void) | undefined;
}

/** Asks whether the source's secret replaces the one that is stored. */
export function OtherSecret({ secret: { credential, label: name }, onReplaced }: Props): ReactNode {
  const { t } = useTranslation();
  const [isKept, setKept] = useState(false);
  const replace = useTask(
    () => call("take_imported_secret", { credential }).then(adoptOverview),
    onReplaced,
  );
  if (replace.isSuccess) return <Note tone="ok">{t("import.secret.replaced", { name })}</Note>;
  if (isKept) return <Note tone="ok">{t("import.secret.kept", { name })}</Note>;
  return (
    <div className="stack tight">
      <Note tone="warning">{t("import.secret.differs", { name })}</Note>
      <SharedSecret credential={credential} />
      <div className="row">
        <Button size="s" disabled={replace.isPending} onClick={() => replace.mutate()}>
          {t("import.replaceSecret")}
        </Button>
        <Button size="s" onClick={() => setKept(true)}>
          {t("import.keepSecret")}
        </Button>
      </div>
      <Failure message={replace.error} />
    </div>
  );
}
