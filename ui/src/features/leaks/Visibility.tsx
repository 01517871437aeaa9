import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Visibility } from "../../generated/bindings";
import { Badge } from "../../shared/controls/Notice";

export function VisibilityBadge({ visibility }: { visibility: Visibility }): ReactNode {
  const { t } = useTranslation();
  if (visibility === "visible") return null;
  return visibility === "leaks" ? (
    <Badge tone="error" icon={Eye}>
      {t("leaks.toModel")}
    </Badge>
  ) : (
    <Badge tone="model" icon={EyeOff}>
      {t("trace.hiddenFromModel")}
    </Badge>
  );
}

export function LeakCount({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  if (count === 0) return null;
  return (
    <Badge tone="error" icon={Eye}>
      {t("leaks.count", { count })}
    </Badge>
  );
}
