import clsx from "clsx";
import { Volume2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ToolRow } from "../../generated/bindings";
import { IconButton } from "../../shared/controls/Button";
import { VirtualList } from "../../shared/controls/VirtualList";
import { editorOf, useOpen } from "../../shared/navigation/navigation";
import { CallResult, Latency } from "../trace";
import { HealthBadge } from "./HealthBadge";
import { SubjectMenu } from "./SubjectMenu";

const ROW_HEIGHT = 40;

export function ToolLines({ tools }: { tools: ToolRow[] }): ReactNode {
  return (
    <VirtualList
      items={tools}
      keyOf={({ reference }) => reference}
      rowSize={ROW_HEIGHT}
      within=".page"
    >
      {(tool) => <ToolLine tool={tool} />}
    </VirtualList>
  );
}

const ToolLine = memo(function ToolLine({ tool }: { tool: ToolRow }): ReactNode {
  const { t } = useTranslation();
  const open = useOpen();
  const { subject, method, target, last } = tool;
  const title = tool.title || tool.reference;
  const isFunction = subject.kind === "function";

  return (
    <div className="tool">
      <button
        type="button"
        className={clsx("tool-name medium", { mono: isFunction })}
        onClick={() => open(editorOf(subject))}
      >
        <span className="truncate" title={title}>
          {title}
        </span>
      </button>
      {isFunction && !target ? (
        <span className="text-small faint truncate">{t("tools.templateOnly")}</span>
      ) : (
        <span className="row">
          <span className="method">{method}</span>
          <span className="mono soft truncate" title={target}>
            {target.replace(/^https?:\/\//, "")}
          </span>
        </span>
      )}
      <span className="row tool-health">
        <HealthBadge subject={subject} last={last} />
      </span>
      <CallResult call={last} />
      <Latency call={last} />
      <IconButton
        className="icon-only tool-listen"
        icon={Volume2}
        label={t("responses.heardFor", { name: title })}
        onClick={() => open({ kind: "comparison", tool })}
      />
      <SubjectMenu
        subject={subject}
        name={title}
        first={[
          {
            label: t("responses.heard"),
            icon: Volume2,
            run: () => open({ kind: "comparison", tool }),
          },
        ]}
      />
    </div>
  );
});
