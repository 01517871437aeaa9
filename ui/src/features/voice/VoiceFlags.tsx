import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { VoiceFix, VoiceFlag } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { Button } from "../../shared/controls/Button";
import { Failure, Note } from "../../shared/controls/Notice";
import { useMessage } from "../../shared/i18n/useMessage";
import { adoptOverview } from "../../shared/project/project";

interface Props {
  flags: VoiceFlag[];
  /** Absent while the mapping cannot be changed. */
  onFix?: (fix: VoiceFix) => void;
}

/** What a voice would read badly. */
export function VoiceFlags({ flags, onFix }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  if (flags.length === 0) return null;
  return (
    <div className="flags stack tight">
      {flags.map(({ message, fix }) => (
        <Note key={say(message)} tone="warning">
          {say(message)}{" "}
          {fix && onFix && (
            <Button variant="link" size="s" onClick={() => onFix(fix)}>
              {t("voice.fix", { cleanup: t(`mapping.cleanup.${fix.cleanup}`) })}
            </Button>
          )}
        </Note>
      ))}
    </div>
  );
}

/** The same away from the editors, where a fix goes straight into the project. */
export function ProjectVoiceFlags({ flags }: { flags: VoiceFlag[] }): ReactNode {
  const apply = useTask((fix: VoiceFix) => call("apply_fix", { fix }), adoptOverview);
  return (
    <>
      <VoiceFlags flags={flags} onFix={apply.mutate} />
      <Failure message={apply.error} />
    </>
  );
}
