import { Plus, Undo2 } from "lucide-react";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Role } from "../../generated/bindings";
import { useTask } from "../../shared/backend/queries";
import { Keys } from "../../shared/commands/hints";
import { Button, IconButton } from "../../shared/controls/Button";
import { Menu } from "../../shared/controls/Menu";
import { Failure } from "../../shared/controls/Notice";
import { optionsOf } from "../../shared/controls/Select";
import { Segmented } from "../../shared/controls/Toggles";
import { Input } from "../../shared/form/Input";
import { insertAtCaret } from "../../shared/form/insertAtCaret";
import { usePlainName } from "../../shared/i18n/usePlainName";
import { useVisibilityNote } from "../../shared/i18n/useVisibilityNote";
import { useBinding } from "../../shared/state/binding";
import { NO_INPUT } from "../arguments";
import type { Rehearsal } from "../rehearsal-state";
import { AutomaticRun } from "./AutomaticRun";
import { CallTool } from "./CallTool";
import { hasBegun } from "./hasBegun";
import { ModelSwitch } from "./ModelSwitch";
import { NodeMenu } from "./NodeMenu";
import { useVariableNames } from "./useVariableNames";

const ROLES: Role[] = ["caller", "agent"];

/** Where the user makes the next move. */
export function Composer({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { t } = useTranslation();
  const { view, busy, play, press } = rehearsal;
  const field = useRef<HTMLInputElement>(null);
  const text = useBinding("");
  const gives = useBinding(NO_INPUT);

  // The two sides take turns, unless the user says who speaks.
  const [chosen, choose] = useState<Role | null>(null);
  const lastLine = view.events.findLast((event) => event.kind === "line");
  const turn = lastLine?.role === "caller" ? "agent" : "caller";
  const role = view.withModel ? "caller" : (chosen ?? turn);
  const carries = role === "caller" && !view.withModel && view.automatic !== null;

  const plain = usePlainName();
  const { show, read } = useVariableNames(view.variables, []);
  const noteOn = useVisibilityNote();
  const insertions = view.variables.map(({ name, visibility }) => ({
    label: plain(name),
    detail: noteOn(visibility),
    run: () => insertAtCaret(field.current, text, show(`{{${name}}}`)),
  }));

  const say = useTask(async () => {
    await play(
      role === "agent"
        ? { kind: "agent", text: read(text.value) }
        : { kind: "caller", text: text.value, gives: carries ? gives.value : null },
    );
    text.set("");
    gives.set(NO_INPUT);
    choose(null);
    field.current?.focus();
  });
  const ready = !busy && !say.isPending && text.value.trim() !== "";
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (ready) say.mutate();
  };

  const undo = (
    <IconButton
      size="s"
      icon={Undo2}
      label={t("rehearsal.undo")}
      disabled={busy || !hasBegun(view.events)}
      onClick={() => press({ kind: "undo" })}
    />
  );
  if (view.ended) {
    return (
      <div className="composer row" role="status">
        <span className="text-small soft grow">
          {t(view.ended === "transfer" ? "rehearsal.transferred" : "rehearsal.ended")}
        </span>
        {undo}
      </div>
    );
  }
  return (
    <div className="composer stack tight">
      <form className="stack tight" onSubmit={submit}>
        {view.automatic && <AutomaticRun tool={view.automatic} gives={carries ? gives : null} />}
        <div className="row">
          {!view.withModel && (
            <Segmented
              label={t("rehearsal.speaker")}
              value={role}
              options={optionsOf(ROLES, (role) => t(`rehearsal.${role}`))}
              onChange={choose}
            />
          )}
          <Input
            ref={field}
            className="next-line grow"
            aria-label={t(`rehearsal.next.${role}`)}
            placeholder={t(`rehearsal.lineOf.${role}`)}
            bind={text}
            completes={role === "agent" ? "speech" : undefined}
            suffix={
              <>
                {role === "agent" && insertions.length > 0 && (
                  <Menu align="end" groups={[insertions]}>
                    <IconButton size="s" icon={Plus} label={t("common.insertVariable")} />
                  </Menu>
                )}
                <Button type="submit" size="s" variant="primary" disabled={!ready}>
                  {t("rehearsal.say")}
                  <Keys hint keys="Enter" className="when-wide" />
                </Button>
              </>
            }
          />
        </div>
      </form>
      <Failure message={say.error} />
      <div className="row wrap">
        {!view.withModel && <CallTool rehearsal={rehearsal} />}
        <NodeMenu rehearsal={rehearsal} />
        {undo}
        <ModelSwitch rehearsal={rehearsal} />
      </div>
    </div>
  );
}
