import { X } from "lucide-react";
import { Toast } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { CommandButton } from "../../shared/commands/CommandButton";
import { IconButton } from "../../shared/controls/Button";
import { useProject } from "../../shared/project/project";
import { useUndoOffers } from "../../shared/project/undoOffers";
import { useSummary } from "./useSummary";
import "./history.css";

const SHOWN_MS = 10_000;

/** Follows a deletion, a replaced secret or a one-click change with the way back, and an undo with what it took back. */
export function UndoToast({ hidden }: { hidden: boolean }): ReactNode {
  const { t } = useTranslation();
  const summary = useSummary();
  const { undoable } = useProject();
  const offers = useUndoOffers();
  const [dismissed, dismiss] = useState({ undoable, offers });
  const offered = offers !== dismissed.offers;
  const deletion = undoable.undo?.items.some(
    ({ fate, kind }) => fate === "removed" || kind === "secret",
  );
  const text = undoable.redo
    ? t("history.undone", { change: summary(undoable.redo) })
    : (offered || deletion) && undoable.undo && summary(undoable.undo);

  return (
    <Toast.Provider duration={SHOWN_MS} label={t("history.title")}>
      {!hidden && text && (offered || dismissed.undoable !== undoable) && (
        <Toast.Root
          key={`${offers}/${text}`}
          className="toast row"
          onOpenChange={() => dismiss({ undoable, offers })}
        >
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
