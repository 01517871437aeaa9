import { X } from "lucide-react";
import { Toast } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { CommandButton } from "../../shared/commands/CommandButton";
import { IconButton } from "../../shared/controls/Button";
import { useProject } from "../../shared/project/project";
import { useSummary } from "./useSummary";
import "./history.css";

const SHOWN_MS = 10_000;

/** Follows a deletion or a change to a scenario with the way back, and an undo with what it took back. */
export function UndoToast({ hidden }: { hidden: boolean }): ReactNode {
  const { t } = useTranslation();
  const summary = useSummary();
  const { undoable } = useProject();
  const [dismissed, dismiss] = useState(undoable);
  // A check is accepted or removed in one click, with no question first.
  const abrupt =
    undoable.undo?.items.some(
      ({ fate, kind }) => fate === "removed" || (kind === "scenario" && fate === "changed"),
    ) && undoable.undo;
  const text = undoable.redo
    ? t("history.undone", { change: summary(undoable.redo) })
    : abrupt && summary(abrupt);

  return (
    <Toast.Provider duration={SHOWN_MS} label={t("history.title")}>
      {!hidden && text && dismissed !== undoable && (
        <Toast.Root key={text} className="toast row" onOpenChange={() => dismiss(undoable)}>
          <Toast.Description className="grow">{text}</Toast.Description>
          <CommandButton size="m" command={undoable.redo ? "redo" : "undo"} />
          <Toast.Close asChild>
            <IconButton icon={X} label={t("common.close")} />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport className="toasts" label={t("history.title")} />
    </Toast.Provider>
  );
}
