import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Message, Outcome } from "../../generated/bindings";

/** Why the caller hears no fixed message. Null is for a tool that has not been called yet. */
export function Unspoken({
  call,
}: {
  call: { outcome: Outcome; warnings?: Message[] } | null;
}): ReactNode {
  const { t } = useTranslation();
  const hasGap = call?.warnings?.some(({ code }) => code === "spoken_variable_unset");
  return (
    <p className="text-small soft">
      {t(`trace.unspoken.${hasGap ? "gap" : (call?.outcome ?? "ok")}`)}
    </p>
  );
}
