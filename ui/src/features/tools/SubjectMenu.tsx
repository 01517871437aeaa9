import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Subject } from "../../generated/bindings";
import { useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { RefusalDialog } from "../../shared/controls/Loaded";
import type { MenuItem } from "../../shared/controls/Menu";
import { Note } from "../../shared/controls/Notice";
import { ItemMenu } from "../../shared/form/ItemMenu";
import { adoptOverview } from "../../shared/project/project";

interface Props {
  subject: Subject;
  name: string;
  /** Items before those that every subject has. */
  first?: MenuItem[];
}

export function SubjectMenu({ subject, name, first }: Props): ReactNode {
  const { t } = useTranslation();
  const duplicate = useTask(() => call("duplicate", { subject }), adoptOverview);

  return (
    <>
      <ItemMenu
        name={name}
        first={first}
        rename={(name) => call("rename", { subject, name }).then(adoptOverview)}
        duplicate={() => duplicate.mutate()}
        remove={() => call("delete", { subject }).then(adoptOverview)}
      >
        <p>{t(subject.kind === "service" ? "tools.deleteService" : "tools.deleteTool")}</p>
        <Users subject={subject} />
      </ItemMenu>
      {duplicate.error && <RefusalDialog message={duplicate.error} onClose={duplicate.reset} />}
    </>
  );
}

function Users({ subject }: { subject: Subject }): ReactNode {
  const { t } = useTranslation();
  const users = useEngineQuery("users", { subject }).data ?? [];
  return (
    users.length > 0 && <Note tone="warning">{t("tools.usedBy", { users: users.join(", ") })}</Note>
  );
}
