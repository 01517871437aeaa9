import { useMemo, useState } from "react";
import type {
  ExportPreview,
  ExportRequest,
  ExportTarget,
  ExportTargetRow,
  Message,
  Overview,
  WrittenExport,
} from "../../generated/bindings";
import {
  refetch,
  type Task,
  useEngineQuery,
  useLastDefined,
  useTask,
} from "../../shared/backend/queries";
import { call } from "../../shared/backend/tauri";
import { useDebounced } from "../../shared/backend/useDebounced";
import { useLocale } from "../../shared/i18n/locale";
import { adoptOverview, useProject } from "../../shared/project/project";
import { allTools } from "../../shared/project/subjects";
import { type Binding, onSet } from "../../shared/state/binding";

type Pressed = "write" | "mark" | "unmark";

export interface ExportStart {
  target?: ExportTarget;
  served?: boolean;
}

/** It is typed once for all the exports of this window. */
let lastAddress = "";

export interface Export {
  targets: ExportTargetRow[];
  target: Binding<ExportTarget>;
  /** Whether the tools point at the gateway. Null where that is no choice. */
  served: Binding<boolean> | null;
  address: Binding<string>;
  /** References of tools. */
  ticked: Binding<string[]>;
  changesOnly: Binding<boolean>;
  consent: Binding<boolean>;
  folder: Binding<string>;
  /** No tool is ticked, or there is none. */
  nothing: boolean;
  preview: ExportPreview | undefined;
  failure: Message | null;
  ready: boolean;
  /** Takes the folder. */
  write: Task<string, WrittenExport>;
  canMark: boolean;
  /** Records that the dashboard now holds the form of this key, or else all the ticked tools. */
  mark: Task<string | null>;
  unmark: Task;
  /** The last of those three, for as long as the choices stay. */
  pressed: Pressed | null;
}

/** The choices of the Export dialog, and what they would write. */
export function useExport(start: ExportStart): Export {
  const project = useProject();
  const references = allTools(project).map(({ reference }) => reference);
  const [target, setTarget] = useState<ExportTarget>(start.target ?? "dashboard");
  const targets = useEngineQuery("export_targets", {}).data ?? [];
  const [wantsGateway, setWantsGateway] = useState(start.served ?? false);
  const [address, setAddress] = useState(lastAddress);
  const settledAddress = useDebounced(address);
  // Someone who has only the dashboard need not hear of the gateway.
  const hasChoice =
    targets.find((row) => row.target === target)?.served !== false &&
    (target !== "dashboard" || project.runsOn === "gateway");
  const isServed = hasChoice && wantsGateway;
  const [ticked, setTicked] = useState(references);
  const [changesOnly, setChangesOnly] = useState(false);
  const [consent, setConsent] = useState(false);
  const [folders, setFolders] = useState<Partial<Record<ExportTarget, string>>>({});
  const offered = useEngineQuery("export_folder", { target }).data;
  const folder = folders[target] ?? offered ?? "";

  const request: ExportRequest = {
    target,
    only: ticked.length === references.length ? null : ticked,
    gateway: isServed ? settledAddress : null,
    locale: useLocale(),
    acceptLosses: false,
    changesOnly: changesOnly && target === "dashboard",
  };
  const nothing = request.only?.length === 0 || references.length + project.services.length === 0;
  const { data, error } = useEngineQuery("preview_export", { request }, { enabled: !nothing });
  // The last preview stands in for the next one, but never for another target's.
  const last = useLastDefined(useMemo(() => data && { target, data }, [target, data]));
  const [pressed, setPressed] = useState<Pressed | null>(null);
  const write = useTask((folder: string) => {
    setPressed("write");
    return call("write_export", { request: { ...request, acceptLosses: consent }, folder });
  });
  const changeMarks = async (button: Pressed, change: Promise<Overview>): Promise<unknown> => {
    setPressed(button);
    adoptOverview(await change);
    return refetch("preview_export");
  };
  const mark = useTask((form: string | null) =>
    changeMarks("mark", call("mark_entered", { request, form })),
  );
  const unmark = useTask(() => changeMarks("unmark", call("undo", {})));
  const isValid = !nothing && data?.errors.length === 0 && address === settledAddress;

  /** Consent, like the report of a write, holds only for the export that was on show. */
  const anew = <T>(value: T, set: (value: T) => void): Binding<T> =>
    onSet(value, (next) => {
      set(next);
      setConsent(false);
      setPressed(null);
    });

  return {
    targets,
    target: anew(target, setTarget),
    served: hasChoice ? anew(wantsGateway, setWantsGateway) : null,
    address: anew(address, (typed) => {
      lastAddress = typed;
      setAddress(typed);
    }),
    ticked: anew(ticked, setTicked),
    changesOnly: anew(changesOnly, setChangesOnly),
    consent: onSet(consent, (given) => setConsent(given && data !== undefined)),
    folder: onSet(folder, (typed) => setFolders((all) => ({ ...all, [target]: typed }))),
    nothing,
    preview: nothing || error || last?.target !== target ? undefined : last.data,
    failure: error,
    ready: isValid && (consent || !data.needsConsent) && folder.trim() !== "",
    write,
    canMark: isValid && !mark.isPending && data.remaining.length > 0,
    mark,
    unmark,
    pressed,
  };
}
