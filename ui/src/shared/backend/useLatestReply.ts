import { replaceEqualDeep } from "@tanstack/react-query";
import { useState } from "react";
import type { Message } from "../../generated/bindings";
import { useEngineQuery } from "./queries";
import type { Args, Command, Result } from "./tauri";

interface LatestReply<C extends Command> {
  /** The latest reply there was. */
  data: Result<C> | undefined;
  error: Message | null;
}

/** Asks again at once when `args` change. While a reply is awaited, only their latest value waits. */
export function useLatestReply<C extends Command>(
  command: C,
  args: Args<C>,
  enabled: boolean,
): LatestReply<C> {
  const [asked, setAsked] = useState(args);
  const { data, error, isFetching } = useEngineQuery(command, asked, { enabled });
  const latest = replaceEqualDeep(asked, args);
  if (latest !== asked && !isFetching) setAsked(latest);
  // What a reply leaves unchanged keeps its identity, so that its views need not render again.
  const [shown, setShown] = useState({ reply: data, data });
  if (data !== undefined && data !== shown.reply) {
    setShown({ reply: data, data: replaceEqualDeep(shown.data, data) });
  }
  return { data: shown.data, error };
}
