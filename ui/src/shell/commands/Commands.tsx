import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../generated/bindings";
import { toMessage } from "../../shared/backend/message";
import { CommandsContext } from "../../shared/commands/context";
import { useFrontHandlers } from "../../shared/commands/handlers";
import { RefusalDialog } from "../../shared/controls/Loaded";
import { openDialogs } from "../../shared/controls/layers";
import { OverlayBoundary } from "../../shared/controls/OverlayBoundary";
import { unsavedForms } from "../../shared/controls/unsavedForms";
import { useMountedList } from "../../shared/state/mountedList";
import { useStudio } from "../../shared/state/studio";
import { type Panel, resolve, type Scope } from "./command";
import { Palette } from "./Palette";
import { ShortcutSheet } from "./ShortcutSheet";
import { COMMANDS } from "./table";
import { useFocusKeys } from "./useFocusKeys";
import { useNativeMenus } from "./useNativeMenus";
import { useShortcuts } from "./useShortcuts";
import "./commands.css";

interface Props extends Pick<Scope, "project" | "open" | "go" | "leave"> {
  children: ReactNode;
}

/** Puts the table of commands to work: the keys, the native menus, the palette and the sheet. */
export function Commands({ children, leave, ...rest }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [panel, setPanel] = useState<Panel | null>(null);
  const [refusal, setRefusal] = useState<Message | null>(null);
  const close = (): void => setPanel(null);

  async function attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (reason) {
      setRefusal(toMessage(reason));
    }
  }

  const scope: Scope = {
    ...rest,
    leave: (depart) => leave(() => attempt(depart)),
    studio: useStudio(),
    handlers: useFrontHandlers(),
    isAtRest: useMountedList(openDialogs).length + useMountedList(unsavedForms).length === 0,
    togglePanel: (wanted) => setPanel(wanted === panel ? null : wanted),
  };
  const commands = COMMANDS.map((row) => resolve(row, scope, t, i18n.getFixedT("en")));

  function perform(work: () => unknown): void {
    close();
    void attempt(work);
  }
  function run(id: string): void {
    const work = commands.find((command) => command.id === id)?.run;
    if (work) perform(work);
  }
  useShortcuts({ commands, run });
  useNativeMenus({ commands, run });
  useFocusKeys();

  return (
    <CommandsContext value={{ commands, run }}>
      {children}
      {panel && (
        <OverlayBoundary onClose={close}>
          {panel === "palette" ? (
            <Palette scope={scope} onPick={perform} onClose={close} />
          ) : (
            <ShortcutSheet onClose={close} />
          )}
        </OverlayBoundary>
      )}
      {refusal && <RefusalDialog message={refusal} onClose={() => setRefusal(null)} />}
    </CommandsContext>
  );
}
