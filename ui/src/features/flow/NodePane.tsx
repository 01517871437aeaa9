import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { KnownVariable, NodeCard } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button, IconButton } from "../../shared/controls/Button";
import { Badge, Failure, Note } from "../../shared/controls/Notice";
import { Group } from "../../shared/form/Field";
import { Remedies } from "../../shared/form/Remedies";
import { useMessage } from "../../shared/i18n/useMessage";
import { useNavigation } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { VisibilityBadge } from "../leaks";
import { adoptRehearsal } from "../rehearsal-state";
import { StagePlaceholder } from "../trace";
import { textOf, Utterance } from "../voice";
import type { FlowActions } from "./flowActions";
import { nodeProblems } from "./nodeProblems";
import { useCondition, useWait } from "./useCondition";

interface Props {
  card: NodeCard;
  index: number;
  canLink: boolean;
  actions: FlowActions;
}

/** What the caller hears at the selected node, and what holds there. */
export function NodePane({ card, index, canLink, actions }: Props): ReactNode {
  const { t } = useTranslation();
  const [say, { problems }] = [useMessage(), useProject()];
  const { name, kind, heard, links } = card;
  const details = useEngineQuery("node_details", { node: name }).data;
  const mayLink = canLink && kind !== "transfer" && kind !== "end";

  return (
    <section className="pane node-pane" aria-label={t("flow.details")}>
      <div className="pane-body stack">
        <header className="row">
          <h2 className="grow truncate" title={name}>
            {name}
          </h2>
          <IconButton
            icon={Trash2}
            label={t("flow.delete")}
            onClick={() => actions.askToDelete(name)}
          />
          <Button
            size="m"
            aria-label={t("flow.editNode", { name })}
            onClick={() => actions.edit(index)}
          >
            {t("common.edit")}
          </Button>
        </header>
        <Group label={t("agents.heard")}>
          {textOf(heard).trim() ? (
            <div className="box heard">
              <Utterance key={name} round segments={heard} />
              <p className="caption">{t("agents.wordForWord")}</p>
            </div>
          ) : (
            <StagePlaceholder>{t("agents.noTransition")}</StagePlaceholder>
          )}
        </Group>
        {details && details.spokenOnce.length > 0 && <Note tone="ok">{t("flow.spokenOnce")}</Note>}
        {nodeProblems(problems, index, name).map(({ severity, message, field, remedies }) => (
          <Note key={field + say(message)} tone={severity}>
            {say(message)}
            <Remedies remedies={remedies} />
          </Note>
        ))}
        {details && <Known known={details.known} />}
        {(mayLink || links.length > 0) && <Links card={card} mayLink={mayLink} actions={actions} />}
        {details && <Scenarios key={name} node={name} names={details.scenarios} />}
      </div>
    </section>
  );
}

function Known({ known }: { known: KnownVariable[] | null }): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="node-facts" data-facts="known">
      <h3>{t("flow.known")}</h3>
      {!known?.length && (
        <p className="caption">{t(known ? "flow.knownNone" : "flow.knownUntold")}</p>
      )}
      {known?.map(({ name, visibility, sample, from, atStartup }) => (
        <div key={name}>
          <div className="row">
            <span className="mono tone-model truncate known-name">{name}</span>
            <VisibilityBadge visibility={visibility} />
            <span className="text-small end truncate" title={sample}>
              {sample}
            </span>
          </div>
          <p className="caption">
            {t(atStartup ? "flow.fromStartup" : "flow.from", { tool: from })}
          </p>
        </div>
      ))}
    </section>
  );
}

function Links({
  card: { name: from, links },
  mayLink,
  actions,
}: {
  card: NodeCard;
  mayLink: boolean;
  actions: FlowActions;
}): ReactNode {
  const { t } = useTranslation();
  const [condition, wait] = [useCondition(), useWait()];
  return (
    <section className="node-facts" data-facts="links">
      <h3>{t("flow.links")}</h3>
      {links.map((old, at) => (
        <button key={at} type="button" onClick={() => actions.editLink({ from, old })}>
          <span className="text-small medium">{old.to}</span>
          <span className="caption">
            {[condition(old), old.when && wait(old)].filter(Boolean).join(" · ")}
          </span>
        </button>
      ))}
      {mayLink && (
        <div>
          <Button
            variant="link"
            size="m"
            icon={Plus}
            onClick={() => actions.editLink({ from, old: null })}
          >
            {t("flow.addLink")}
          </Button>
        </div>
      )}
    </section>
  );
}

function Scenarios({ node, names }: { node: string; names: string[] }): ReactNode {
  const { t } = useTranslation();
  const [{ scenarios }, { go }] = [useProject(), useNavigation()];
  const results = useEngineQuery("scenario_results", {}).data?.filter(({ name }) =>
    names.includes(name),
  );
  const reach = useTask(async () => {
    adoptRehearsal(await call("rehearse", { played: { kind: "reach", node } }));
    go({ screen: "rehearsal" });
  });
  return (
    <section className="node-facts" data-facts="scenarios">
      <h3>{t("flow.scenarios")}</h3>
      {names.length === 0 && <p className="caption">{t("flow.noScenario")}</p>}
      {results?.map(({ name, passed }) => (
        <button
          key={name}
          type="button"
          onClick={() => go({ screen: "rehearsal", item: scenarios.indexOf(name) })}
        >
          <span className="row">
            <span className="text-small grow truncate">{name}</span>
            <Badge tone={passed ? "ok" : "error"}>
              {t(passed ? "rehearsal.passed" : "rehearsal.failed")}
            </Badge>
          </span>
        </button>
      ))}
      <div>
        <Button variant="link" size="m" onClick={() => reach.mutate()}>
          {t("flow.reach")}
        </Button>
        <Failure message={reach.error} />
      </div>
    </section>
  );
}
