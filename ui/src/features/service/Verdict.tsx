import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ConnectionTest, Grant } from "../../generated/bindings";
import { Failure, ToneIcon } from "../../shared/controls/Notice";
import { useFormat } from "../../shared/i18n/useFormat";

export type TimedTest = ConnectionTest & { at: number };

export function Verdict({ result: { failure, grant, at } }: { result: TimedTest }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (failure) return <Failure message={failure} />;
  return (
    <div className="card verdict" role="status">
      <header className="row fill-ok tone-ok">
        <ToneIcon tone="ok" />
        <h4 className="grow">{t(grant ? "service.granted" : "service.connected")}</h4>
        <span className="text-small">{format.time(at)}</span>
      </header>
      {grant && <GrantFacts grant={grant} at={at} />}
    </div>
  );
}

function GrantFacts({ grant, at }: { grant: Grant; at: number }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { lifetimeSeconds, lifetimeStated, scopesAsked: asked, scopesGranted: granted } = grant;
  const facts = [
    [
      t(lifetimeStated ? "service.lifetime" : "service.lifetimeAssumed"),
      format.lifetime(lifetimeSeconds),
    ],
    [t("service.expiresAt"), format.time(at + lifetimeSeconds * 1000)],
  ];
  if (granted !== null && granted + asked > 0) {
    facts.push([
      t("service.scopes"),
      asked > 0 ? t("service.scopesOf", { granted, asked }) : String(granted),
    ]);
  }
  return (
    <dl className="columns">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt className="caption">{name}</dt>
          <dd>
            <b>{value}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}
