import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FunctionForm } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure } from "../../shared/controls/Notice";
import { useLocale } from "../../shared/i18n/locale";
import type { Binding } from "../../shared/state/binding";

interface Props {
  form: Binding<FunctionForm>;
  onLoaded: () => void;
}

export function TicketExample({ form, onLoaded }: Props): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const load = useTask(
    () => call("ticket_example", { form: form.value, locale }).then(form.set),
    onLoaded,
  );
  return (
    <section className="card guide-example stack tight">
      <h3>{t("guide.example")}</h3>
      <p className="text-small soft">{t("guide.exampleText")}</p>
      <div className="row">
        <Button variant="primary" size="m" onClick={() => load.mutate()}>
          {t("guide.load")}
        </Button>
        {form.value.name !== "" && <span className="caption">{t("guide.replaces")}</span>}
      </div>
      <Failure message={load.error} />
    </section>
  );
}
