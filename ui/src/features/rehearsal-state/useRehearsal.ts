import { useEffect } from "react";
import type { Message, Move, RehearsalView } from "../../generated/bindings";
import { queryClient, useEngineQuery, useTask } from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { refreshProject } from "../../shared/project/project";

const LOOK = { played: { kind: "look" } } as const;

export interface Rehearsal {
  view: RehearsalView;
  /** The engine is doing what follows from the last move. */
  busy: boolean;
  /** Rejects with the refusal, for a form that shows it itself. */
  play: (move: Move) => Promise<void>;
  /** The same for a lone button, whose refusal becomes the `failure`. */
  press: (move: Move) => void;
  retry: () => void;
  cancel: () => void;
}

/** Shows the view that a command gave back. */
export function adoptRehearsal(view: RehearsalView): void {
  void queryClient.cancelQueries({ queryKey: ["rehearse"] });
  queryClient.setQueryData(["rehearse", LOOK], view);
}

function cancel(): void {
  void call("cancel", { test: "rehearsal" });
}

async function play(played: Move): Promise<void> {
  adoptRehearsal(await call("rehearse", { played }));
}

async function carryOn(): Promise<void> {
  let view: RehearsalView;
  do {
    view = await call("rehearse", { played: { kind: "continue" } });
    adoptRehearsal(view);
  } while (view.busy);
}

/** The call that the engine holds, carried on for as long as something is due. */
export function useRehearsal(): { rehearsal: Rehearsal | null; failure: Message | null } {
  const { data: view, error } = useEngineQuery("rehearse", LOOK);
  const going = useTask(carryOn);
  const pressed = useTask(play, () => going.isError && going.reset());
  const due = view?.busy === true && !going.isPending && !going.isError;

  useEffect(() => {
    if (due) going.mutate();
  }, [due, going.mutate]);

  useEffect(
    () => () => {
      cancel();
      // The other screens show each tool's last call.
      void refreshProject();
    },
    [],
  );

  return {
    rehearsal: view
      ? {
          view,
          busy: due || going.isPending,
          play,
          press: pressed.mutate,
          retry: going.mutate,
          cancel,
        }
      : null,
    failure: error ?? going.error ?? pressed.error,
  };
}
