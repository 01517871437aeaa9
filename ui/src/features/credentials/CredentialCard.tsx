import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CredentialRow } from "../../generated/bindings";
import { call } from "../../shared/backend/tauri";
import { ItemMenu } from "../../shared/form/ItemMenu";
import { refreshProject } from "../../shared/project/project";
import { SlotLine } from "./SlotLine";

export function CredentialCard({ credential: row }: { credential: CredentialRow }): ReactNode {
  const { t } = useTranslation();
  const credential = row.id;
  const name = row.label || row.id;
  const tools = row.usedBy.join(", ");
  const usage = tools ? t("credentials.usedBy", { tools }) : t("credentials.unused");

  return (
    <section className="card credential" aria-label={name}>
      <header className="row">
        <span className="tile">
          <KeyRound />
        </span>
        <h3 className="truncate">{name}</h3>
        <span className="caption grow truncate">{usage}</span>
        <span className="mono faint truncate" title={t("credentials.variableHint")}>
          {row.variable}
        </span>
        <ItemMenu
          name={name}
          obstacle={tools && t("credentials.inUse", { tools })}
          rename={(label) => call("relabel_credential", { credential, label }).then(refreshProject)}
          remove={() => call("delete_credential", { credential }).then(refreshProject)}
        >
          <p>{t("credentials.deleteText")}</p>
          <p className="soft">{usage}</p>
        </ItemMenu>
      </header>
      <ul>
        {row.slots.map((slot) => (
          <SlotLine key={slot.environment} credential={credential} label={name} slot={slot} />
        ))}
      </ul>
    </section>
  );
}
