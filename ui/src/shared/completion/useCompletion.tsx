import {
  createContext,
  type DOMAttributes,
  type ReactNode,
  use,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import type { Candidate, Completion, Vocabulary } from "../../generated/bindings";
import { call } from "../backend/tauri";
import type { Binding } from "../state/binding";
import { EditedToolContext } from "./EditedTool";
import { Suggestions, type TextControl } from "./Suggestions";

/** In a node: the only variables to offer. */
export const KnownVariables = createContext<string[] | null>(null);

interface Offer extends Completion {
  field: TextControl;
  before: string;
  after: string;
}

interface Completing {
  /** For the field. */
  props: DOMAttributes<TextControl>;
  list: ReactNode;
}

/** Offers what the engine finds for the text at the caret. Without a vocabulary it does nothing. */
export function useCompletion(
  vocabulary: Vocabulary | undefined,
  bind: Binding<string>,
): Completing {
  const id = useId();
  const [edited, known] = [use(EditedToolContext), use(KnownVariables)];
  const [offer, setOffer] = useState<Offer | null>(null);
  const [active, setActive] = useState(0);
  const asked = useRef(0);
  const isPath = vocabulary === "path" || typeof vocabulary === "object";

  function close(): void {
    asked.current += 1;
    setOffer(null);
  }

  async function ask(field: TextControl): Promise<Offer | null> {
    const caret = field.selectionEnd ?? 0;
    const [before, after] = [field.value.slice(0, caret), field.value.slice(caret)];
    if (!vocabulary || !(isPath || before.includes("{{"))) {
      close();
      return null;
    }
    const [turn, editor] = [++asked.current, edited?.current ?? null];
    // The editor already shows why a draft cannot be read.
    const found = await call("complete", { editor, known, vocabulary, before, after }).catch(
      () => null,
    );
    if (turn !== asked.current) return null;
    const fresh = found?.candidates.length ? { ...found, field, before, after } : null;
    setOffer(fresh);
    setActive(0);
    return fresh;
  }

  function write(field: TextControl, before: string, after: string): void {
    flushSync(() => bind.set(before + after));
    field.setSelectionRange(before.length, before.length);
  }

  function accept(
    { field, before, after, typed, rest }: Offer,
    { text, continues }: Candidate,
  ): void {
    write(field, before.slice(0, before.length - typed.length) + text, after.slice(rest.length));
    close();
    if (continues) void ask(field);
  }

  async function acceptFirst(field: TextControl): Promise<void> {
    const fresh = await ask(field);
    if (fresh?.candidates[0]) accept(fresh, fresh.candidates[0]);
  }

  function summon(field: TextControl): void {
    const caret = field.selectionEnd ?? 0;
    const before = field.value.slice(0, caret);
    if (!isPath && !/{{[^{}]*$/.test(before)) write(field, `${before}{{`, field.value.slice(caret));
    void ask(field);
  }

  const onListKey = useEffectEvent((event: KeyboardEvent) => {
    if (!offer || event.isComposing || event.ctrlKey || event.metaKey) return;
    const { length } = offer.candidates;
    // A reply to the latest keystroke may still be on its way.
    const chosen = offer.field.value === offer.before + offer.after && offer.candidates[active];
    if (event.key === "ArrowDown") setActive((active + 1) % length);
    else if (event.key === "ArrowUp") setActive((active + length - 1) % length);
    else if (event.key === "Escape") close();
    else if (event.key === "Enter" && chosen) accept(offer, chosen);
    else if (event.key === "Enter" && isPath) void acceptFirst(offer.field);
    else if (event.key === "Tab" && chosen && !isPath && !event.shiftKey) accept(offer, chosen);
    else {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) close();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });

  const open = offer !== null;
  useLayoutEffect(() => {
    if (!open) return;
    // On the window, to get Escape before the dialog does.
    const listener = (event: KeyboardEvent): void => onListKey(event);
    window.addEventListener("keydown", listener, true);
    return () => window.removeEventListener("keydown", listener, true);
  }, [open]);

  if (!vocabulary) return { props: {}, list: null };
  const aria = {
    "aria-autocomplete": "list",
    "aria-controls": open ? id : undefined,
    "aria-activedescendant": open ? `${id}-${active}` : undefined,
  };
  return {
    props: {
      ...aria,
      onInput: (event) => void ask(event.currentTarget),
      onFocusCapture: ({ currentTarget: field }) => field.value === "" && void ask(field),
      onBlur: close,
      onPointerDown: () => open && close(),
      onKeyDown(event) {
        if (!event.ctrlKey || event.code !== "Space") return;
        event.preventDefault();
        summon(event.currentTarget);
      },
    },
    list: offer && (
      <Suggestions
        id={id}
        field={offer.field}
        at={offer.before.length - offer.typed.length}
        candidates={offer.candidates}
        active={active}
        onPick={(candidate) => accept(offer, candidate)}
      />
    ),
  };
}
