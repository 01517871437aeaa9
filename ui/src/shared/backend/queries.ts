import {
  QueryClient,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useState } from "react";
import type { Message } from "../../generated/bindings";
import { type Args, type Command, call, type Result } from "./tauri";

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: Message;
  }
}

// The engine is local: it answers offline, a retry changes nothing, and a cache saves nothing.
const local = { networkMode: "always", retry: false, gcTime: 0 } as const;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { ...local, refetchOnWindowFocus: false, refetchOnReconnect: false },
    mutations: local,
  },
});

type Options<C extends Command> = Omit<UseQueryOptions<Result<C>>, "queryKey" | "queryFn">;

/** Reads from the engine. A reply to earlier arguments is never shown for later ones. */
export function useEngineQuery<C extends Command>(
  command: C,
  args: Args<C>,
  options?: Options<C>,
): UseQueryResult<Result<C>> {
  return useQuery({ queryKey: [command, args], queryFn: () => call(command, args), ...options });
}

/** The latest value there was, so that a view does not blink while the next one is on its way. */
export function useLastDefined<T>(value: T | undefined): T | undefined {
  const [last, setLast] = useState(value);
  if (value !== undefined && value !== last) setLast(value);
  return value === undefined ? last : value;
}

export type Task<Input = void, Output = unknown> = UseMutationResult<Output, Message, Input>;

/** Something that the user sets off, with its progress and its refusal. */
export function useTask<Input = void, Output = unknown>(
  run: (input: Input) => Promise<Output>,
  onSuccess?: (output: Output) => unknown,
): Task<Input, Output> {
  return useMutation({
    mutationFn: (input: Input) => run(input),
    onSuccess: (output) => onSuccess?.(output),
  });
}

/** Asks again for whatever is on show from these commands. */
export function refetch(...commands: (Command | "saved_draft")[]): Promise<unknown> {
  return Promise.all(
    commands.map(async (command) => {
      // A reply that is already on its way may date from before the change.
      await queryClient.cancelQueries({ queryKey: [command] });
      await queryClient.invalidateQueries({ queryKey: [command] });
    }),
  );
}
