import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useEngineQuery } from "../../shared/backend/queries";
import { Button } from "../../shared/controls/Button";
import { Empty, Failure, Loading } from "../../shared/controls/Notice";
import { Page } from "../../shared/controls/Page";
import { CredentialCard } from "./CredentialCard";
import { NewCredential } from "./NewCredential";
import { VaultNotice } from "./VaultNotice";
import "./credentials.css";

export function Credentials(): ReactNode {
  const { t } = useTranslation();
  const { data, error, isPending } = useEngineQuery("credentials", {});
  const [creating, setCreating] = useState(false);

  return (
    <Page
      title={t("credentials.title")}
      aside={
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          {t("credentials.new")}
        </Button>
      }
    >
      <p className="text-small soft">{t("credentials.intro")}</p>
      <VaultNotice />
      <Failure message={error} />
      {isPending && <Loading />}
      {data?.length === 0 && (
        <div className="card">
          <Empty icon={KeyRound} title={t("credentials.empty")} text={t("credentials.emptyText")} />
        </div>
      )}
      {data?.map((credential) => (
        <CredentialCard key={credential.id} credential={credential} />
      ))}
      {creating && <NewCredential onClose={() => setCreating(false)} />}
    </Page>
  );
}
