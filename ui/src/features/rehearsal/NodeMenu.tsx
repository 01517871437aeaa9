import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { useProject } from "../../shared/project/project";
import type { Rehearsal } from "../rehearsal-state";

export function NodeMenu({
  rehearsal: { view, busy, press },
}: {
  rehearsal: Rehearsal;
}): ReactNode {
  const { t } = useTranslation();
  const others = useProject().nodes.filter((node) => node !== view.node);
  if (others.length === 0) return null;
  return (
    <Menu
      groups={[others.map((node) => ({ label: node, run: () => press({ kind: "enter", node }) }))]}
    >
      <Button size="s" icon={CornerDownRight} disabled={busy}>
        {t("rehearsal.move")}
      </Button>
    </Menu>
  );
}
