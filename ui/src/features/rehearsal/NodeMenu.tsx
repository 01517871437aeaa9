import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import type { Rehearsal } from "../rehearsal-state";

export function NodeMenu({
  rehearsal: { view, busy, press },
}: {
  rehearsal: Rehearsal;
}): ReactNode {
  const { t } = useTranslation();
  if (view.moves.length === 0) return null;
  const items = view.moves.map(({ to, when, waitsFor }) => ({
    label: to,
    detail: waitsFor === null ? when : t("rehearsal.waitsFor", { tool: waitsFor }),
    disabled: waitsFor !== null,
    run: () => press({ kind: "enter", node: to }),
  }));
  return (
    <Menu groups={[items]}>
      <Button size="s" icon={CornerDownRight} disabled={busy}>
        {t("rehearsal.move")}
      </Button>
    </Menu>
  );
}
