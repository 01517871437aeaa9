import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTask } from "../backend/queries";
import { call } from "../backend/tauri";
import { ItemMenu } from "../controls/ItemMenu";
import type { MenuItem } from "../controls/Menu";
import { Refused } from "../editor/Loaded";
import type { Subject } from "../generated/bindings";
import { adoptOverview } from "../project/project";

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
        {t(subject.kind === "service" ? "tools.deleteService" : "tools.deleteTool")}
      </ItemMenu>
      {duplicate.error && <Refused message={duplicate.error} onClose={duplicate.reset} />}
    </>
  );
}
