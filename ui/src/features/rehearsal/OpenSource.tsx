import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EventView } from "../../generated/bindings";
import { Button } from "../../shared/controls/Button";
import { editorOf, useNavigation, useOpen } from "../../shared/navigation/navigation";
import { useProject } from "../../shared/project/project";
import { toolAt } from "../../shared/project/subjects";

/** Opens the tool or the node that an event comes from. A line that someone worded has neither. */
export function OpenSource({ events, at }: { events: EventView[]; at: number }): ReactNode {
  const { t } = useTranslation();
  const project = useProject();
  const open = useOpen();
  const { go } = useNavigation();
  const event = events[at];
  const reference = event?.kind === "step" ? event.step.tool : event?.kind === "line" && event.tool;

  if (reference) {
    const tool = toolAt(project, reference);
    return (
      tool && (
        <Button
          size="m"
          variant={event?.kind === "step" ? undefined : "ghost"}
          onClick={() => open(editorOf(tool.subject))}
        >
          {t("rehearsal.openTool")}
        </Button>
      )
    );
  }
  const node = events.slice(0, at + 1).findLast((event) => event.kind === "node");
  const item = node ? project.nodes.indexOf(node.name) : -1;
  if (item < 0 || (event?.kind === "line" && !event.fixed)) return null;
  return (
    <Button size="m" variant="ghost" onClick={() => go({ screen: "agents", item })}>
      {t("rehearsal.openNode")}
    </Button>
  );
}
