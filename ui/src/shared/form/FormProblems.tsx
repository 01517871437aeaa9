import { createContext, type ReactNode, use, useCallback, useLayoutEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Problem } from "../../generated/bindings";
import { Button } from "../controls/Button";
import { Note } from "../controls/Notice";
import type { FormDraft } from "../drafts/useDraft";
import { useMessage } from "../i18n/useMessage";
import { useSame } from "../state/useSame";
import { owns, valueAt, withText } from "./paths";
import { Remedies } from "./Remedies";

interface Placement {
  problems: Problem[];
  /** The paths whose problems are shown at a field. */
  claimed: string[];
  claim: (path: string) => () => void;
  fix: (field: string, text: string) => void;
}

const PlacementContext = createContext<Placement>({
  problems: [],
  claimed: [],
  claim: () => () => {},
  fix: () => {},
});

interface Props<Form> {
  draft: FormDraft<Form>;
  problems: Problem[];
  /** The user has tried to send or save, so blanks are now worth pointing out. */
  attempted: boolean;
  children: ReactNode;
}

/** Hands each problem of a draft to the field that it concerns. */
export function FormProblems<Form extends { original: string | null }>({
  draft: { form, baseline, dirty },
  problems,
  attempted,
  children,
}: Props<Form>): ReactNode {
  const [claimed, setClaimed] = useState<string[]>([]);
  const claim = useCallback((path: string) => {
    setClaimed((paths) => [...paths, path]);
    return () => setClaimed((paths) => paths.filter((other) => other !== path));
  }, []);

  const isNew = form.value.original === null;
  const notReachedYet = ({ field }: Problem): boolean =>
    (isNew && !dirty) ||
    (valueAt(form.value, field) === "" && (isNew || valueAt(baseline, field) === undefined));

  const shown = useSame(
    attempted ? problems : problems.filter((problem) => !notReachedYet(problem)),
  );
  const { update } = form;
  const placement: Placement = {
    problems: shown,
    claimed,
    claim,
    fix: (field, text) => update((value) => withText(value, field, text)),
  };
  return <PlacementContext value={placement}>{children}</PlacementContext>;
}

export function useInvalid(path: string | null): boolean {
  const { problems } = use(PlacementContext);
  return problems.some(({ field, severity }) => field === path && severity === "error");
}

interface FieldProps {
  path: string | null;
  id?: string;
  /** For a list, whose rows show their own. */
  whole?: boolean;
}

/** The problems of one field, or of the cells of one row. */
export function FieldProblems({ path, id, whole }: FieldProps): ReactNode {
  const { problems, claim } = use(PlacementContext);
  useLayoutEffect(() => (path === null ? undefined : claim(path)), [claim, path]);
  const own = problems.filter(
    ({ field }) => path !== null && (whole ? field === path : owns(path, field)),
  );
  return <ProblemNotes id={id} className="field-problems" problems={own} />;
}

/** The problems whose field is not on show. */
export function OtherProblems(): ReactNode {
  const { problems, claimed } = use(PlacementContext);
  const others = problems.filter(({ field }) => !claimed.some((path) => owns(path, field)));
  return <ProblemNotes className="other-problems" problems={others} />;
}

interface NotesProps {
  id?: string;
  className: string;
  problems: Problem[];
}

function ProblemNotes({ problems, ...rest }: NotesProps): ReactNode {
  const { t } = useTranslation();
  const say = useMessage();
  const placement = use(PlacementContext);
  if (problems.length === 0) return null;
  return (
    <div aria-live="polite" {...rest}>
      {problems.map(({ severity, message, field, fix, remedies }) => (
        // Saving takes care of a typed secret, so here it is only news.
        <Note
          key={field + say(message)}
          tone={message.code === "secret_in_header" ? "hint" : severity}
        >
          {say(message)}{" "}
          {fix !== null && (
            <Button variant="link" size="s" onClick={() => placement.fix(field, fix)}>
              {message.code === "no_fallback" || message.code === "guarded_prose"
                ? t(`remedy.${message.code}`)
                : t("common.fix", { text: fix })}
            </Button>
          )}
          <Remedies remedies={remedies} />
        </Note>
      ))}
    </div>
  );
}
