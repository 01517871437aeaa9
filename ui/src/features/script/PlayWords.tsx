import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PlayButton, PlayFailure, usePlayback } from "../voice";

export function PlayWords({ text, size }: { text: string; size?: "s" | "m" }): ReactNode {
  const { t } = useTranslation();
  const playback = usePlayback([{ text, role: "agent" }]);
  return (
    <>
      <PlayButton
        round
        size={size ?? "m"}
        playback={playback}
        label={t("script.playThis", { heard: text })}
      />
      {playback.failure && (
        <div className="script-trouble">
          <PlayFailure playback={playback} />
        </div>
      )}
    </>
  );
}
