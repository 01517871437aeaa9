import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useEngineQuery } from "../../shared/backend/queries";
import { Notice } from "../../shared/controls/Notice";

interface Props {
  credential: string;
  /** The tool or service in view, if there is one. */
  besides?: string | undefined;
  /** The way not to share it. */
  children?: ReactNode;
}

/** Says who else would send a secret that is being replaced. */
export function SharedSecret({ credential, besides, children }: Props): ReactNode {
  const { t } = useTranslation();
  const row = useEngineQuery("credentials", {}).data?.find(({ id }) => id === credential);
  const others = row?.usedBy.filter((user) => user !== besides) ?? [];
  if (others.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t("credentials.shared", { users: others.join(", ") })}</p>
      {children}
    </Notice>
  );
}
