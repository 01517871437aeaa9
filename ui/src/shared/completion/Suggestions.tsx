import { autoUpdate, flip, offset, shift, useFloating } from "@floating-ui/react-dom";
import { ChevronRight, Eye, EyeOff } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import caretCoordinates from "textarea-caret";
import type { Candidate } from "../../generated/bindings";
import "./completion.css";

export type TextControl = HTMLInputElement | HTMLTextAreaElement;

interface Props {
  id: string;
  field: TextControl;
  /** The position in the field's text that the list hangs from. */
  at: number;
  candidates: Candidate[];
  active: number;
  onPick: (candidate: Candidate) => void;
}

function rectangleAt(field: TextControl, at: number): DOMRect {
  const box = field.getBoundingClientRect();
  const { left, top, height } = caretCoordinates(field, at);
  const x = box.left + Math.min(Math.max(0, left - field.scrollLeft - 12), box.width);
  return field instanceof HTMLInputElement
    ? new DOMRect(x, box.top, 0, box.height)
    : new DOMRect(x, box.top + top - field.scrollTop, 0, height);
}

/** The focus stays in the field, which names the active line. */
export function Suggestions({ id, field, at, candidates, active, onPick }: Props): ReactNode {
  const { t } = useTranslation();
  const reference = useMemo(
    () => ({ contextElement: field, getBoundingClientRect: () => rectangleAt(field, at) }),
    [field, at],
  );
  const { refs, floatingStyles } = useFloating({
    elements: { reference },
    strategy: "fixed",
    placement: "bottom-start",
    middleware: [offset(4), flip({ padding: 8 }), shift({ padding: 8 })],
    whileElementsMounted: autoUpdate,
  });
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [id, active]);

  // A dialog hides whatever is outside it from the pointer and from screen readers.
  return createPortal(
    <div
      ref={refs.setFloating}
      id={id}
      className="suggestions"
      style={floatingStyles}
      role="listbox"
      aria-label={t("common.suggestions")}
      onMouseDown={(event) => event.preventDefault()}
    >
      {candidates.map((candidate, position) => (
        // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the field has the focus and the keys
        <div
          key={candidate.text}
          id={`${id}-${position}`}
          className="menu-item"
          role="option"
          aria-selected={position === active}
          onClick={() => onPick(candidate)}
        >
          <span className="mono truncate">{candidate.label}</span>
          {candidate.visibility === "hidden" && (
            <EyeOff role="img" aria-label={t("trace.hiddenFromModel")} />
          )}
          {candidate.visibility === "leaks" && (
            <Eye className="tone-error" role="img" aria-label={t("leaks.toModel")} />
          )}
          <span className="caption grow truncate">{candidate.detail}</span>
          {candidate.continues && <ChevronRight className="chevron" />}
        </div>
      ))}
    </div>,
    field.closest("[role=dialog], main") ?? document.body,
  );
}
