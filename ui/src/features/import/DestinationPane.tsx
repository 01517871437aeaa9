import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ImportPlan, ImportService, Message } from "../../generated/bindings";
import { Differences } from "../../shared/controls/Differences";
import { Badge, Failure, Note, Notice } from "../../shared/controls/Notice";
import { LabelledCheckbox } from "../../shared/controls/Toggles";
import { SelectField, TextField } from "../../shared/form/Field";
import { useProject } from "../../shared/project/project";
import { type Binding, onSet } from "../../shared/state/binding";
import { GoneTools } from "./GoneTools";
import { ImportNotes } from "./ImportNotes";
import { sharedNotes } from "./notes";
import { isShort } from "./selection";

export interface Destination {
  baseUrl: string;
  /** The id of a service of the project, or empty for the one that the source leads to. */
  service: string;
  /** For a new service. */
  name: string;
}

interface Props {
  found: ImportPlan;
  plan: ImportPlan;
  bind: Binding<Destination>;
  /** The ids of the services that take their new base URL. */
  moved: Binding<string[]>;
  refusal: Message | null;
}

/** Where the ticked tools will go. */
export function DestinationPane({ found, plan, bind, moved, refusal }: Props): ReactNode {
  const { t } = useTranslation();
  const project = useProject();
  const [main] = found.services;
  const others = project.services.filter(({ id }) => id !== main?.id);
  // A missing address has its own notice, under its field.
  const notes = [...plan.notes, ...sharedNotes(plan.rows)].filter(
    ({ code }) => code !== "no_base_url",
  );

  return (
    <section className="pane-sunken pane-body stack" aria-label={t("import.destination")}>
      <h3>{t("import.destination")}</h3>
      {plan.rows.some(({ service }) => service === null) && (
        <p className="text-small soft">{t("import.asFunctions")}</p>
      )}
      {main && (
        <>
          {found.format === "actions" && <Notice tone="hint">{t("import.bareActions")}</Notice>}
          {others.length > 0 && (
            <SelectField
              label={t("service.title")}
              bind={bind.at("service")}
              options={[
                { value: "", label: main.isNew ? t("import.newService") : main.name },
                ...others.map(({ id, name }) => ({ value: id, label: name || id })),
              ]}
            />
          )}
          {(main.isNew || found.format === "actions") && bind.value.service === "" && (
            <TextField
              autoFocus={main.isNew && isShort(found) && bind.value.name === ""}
              label={t(main.isNew ? "import.serviceName" : "import.otherService")}
              placeholder={main.isNew ? main.name : undefined}
              bind={bind.at("name")}
            />
          )}
          <TextField
            mono
            label={t("service.baseUrl")}
            placeholder={(bind.value.baseUrl === "" && plan.services[0]?.baseUrl) || "https://"}
            bind={bind.at("baseUrl")}
          />
        </>
      )}
      <Failure message={refusal} />
      {!refusal && plan.services.some(({ needsBaseUrl }) => needsBaseUrl) && (
        <Notice tone="warning">{t("import.needsBaseUrl")}</Notice>
      )}
      {plan.services.map((service) => (
        <ServiceSummary
          key={service.id}
          service={service}
          moves={onSet(moved.value.includes(service.id), (on) =>
            moved.set([
              ...moved.value.filter((id) => id !== service.id),
              ...(on ? [service.id] : []),
            ]),
          )}
        />
      ))}
      <GoneTools references={plan.gone} />
      <ImportNotes notes={notes} />
    </section>
  );
}

function ServiceSummary({
  service,
  moves,
}: {
  service: ImportService;
  moves: Binding<boolean>;
}): ReactNode {
  const { t } = useTranslation();
  const { name, baseUrl, isNew, newBaseUrl, differences } = service;
  return (
    <div className="card import-service stack tight">
      <div className="row">
        <Globe className="faint" />
        <b className="grow truncate" title={name}>
          {name}
        </b>
        <Badge tone={isNew ? "ok" : undefined}>
          {t(isNew ? "import.status.new" : "import.inProject")}
        </Badge>
      </div>
      {baseUrl && <span className="mono soft">{baseUrl}</span>}
      {newBaseUrl !== null && (
        <>
          <LabelledCheckbox bind={moves}>{t("import.move")}</LabelledCheckbox>
          <span className="mono soft">{newBaseUrl}</span>
        </>
      )}
      {differences.length > 0 && (
        <>
          <Differences
            mono
            before={t("import.inProject")}
            after={t("import.inSource")}
            rows={differences}
          />
          <Note tone="hint">{t("import.serviceKept")}</Note>
        </>
      )}
    </div>
  );
}
