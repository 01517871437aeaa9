import type { Problem } from "../../generated/bindings";
import { problemsOfNode } from "../agents";
import { errorsAndWarnings } from "../problems";

/** A node's own, after a tool's that repeats its message. */
export function nodeProblems(all: Problem[], index: number, name: string): Problem[] {
  const repeats = all.filter(
    ({ message }) => message.code === "spoken_twice" && message.params.node === name,
  );
  const own = problemsOfNode(all, index);
  // What the caller would hear matters more than the wording of a prompt.
  const isOfPrompt = ({ field }: Problem): number => Number(field === "prompt");
  return errorsAndWarnings([...repeats, ...own.toSorted((a, b) => isOfPrompt(a) - isOfPrompt(b))]);
}
