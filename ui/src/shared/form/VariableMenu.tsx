import { Braces } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Offer } from "../../generated/bindings";
import { Button } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { useVisibilityNote } from "../i18n/useVisibilityNote";

interface Props {
  offers: Offer[];
  onPick: (name: string) => void;
}

export function VariableMenu({ offers, onPick }: Props): ReactNode {
  const { t } = useTranslation();
  const noteOn = useVisibilityNote();
  if (offers.length === 0) return null;
  const items = offers.map(({ name, visibility }) => ({
    label: name,
    detail: noteOn(visibility),
    run: () => onPick(name),
  }));
  return (
    <Menu align="end" groups={[items]}>
      <Button variant="ghost" size="s" icon={Braces}>
        {t("common.insertVariable")}
      </Button>
    </Menu>
  );
}
