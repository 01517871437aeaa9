import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useStudio } from "../app/studio";
import { useCommand } from "../backend/queries";
import { Button } from "../controls/Button";
import { Empty, Failure, Notice } from "../controls/Notice";
import { useMessage } from "../i18n/useMessage";
import { Page } from "../shell/Page";
import { CredentialCard } from "./CredentialCard";
import { NewCredential } from "./NewCredential";
import "./credentials.css";

export function Credentials(): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const { noKeyring } = useStudio();
  const { data, error } = useCommand("credentials", {});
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
      {noKeyring && <Notice tone="warning">{say(noKeyring)}</Notice>}
      <Failure message={error} />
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
